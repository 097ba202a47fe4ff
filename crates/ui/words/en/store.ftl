## Saves, records and settings

store-cause = { $cause ->
        [missing] there is no such file or folder
        [denied] permission is denied
        [full] the storage is full
        [folder] it is a folder
        [large] it is too large for the system, or for the game's limit of 1 GiB
        [irregular] it is not a regular file
       *[other] { $reason }
    }
store-cannot-read = Cannot read { $file }: { store-cause }.
store-cannot-write = Cannot write { $file }: { store-cause }.
store-in-use = { $file } is in use by another copy of Undercroft. Quit that one first.
store-exists = { $file } already exists, and will not be overwritten. Choose another name.
store-moved = { $file } was replaced or removed during play, so the game is now kept as { $now } among the saved games.
store-not-a-save = { $file } is not an Undercroft save, or is damaged beyond recognition.
store-damaged = The save { $file } is damaged, and there is no good copy of it.
store-damaged-with-copy = The save { $file } is damaged. Its last good copy, from turn { $turn }, opens with: undercroft resume --recover { $typed }
store-newer = { $file } was written by a newer Undercroft. Update the game to open it.
store-replay-differs = The replay differs from the saved game at turn { $turn }.
store-replay-other-rules = The replay differs from the saved game at turn { $turn }. That game began under version { $then } of the rules, and this is version { $now }.

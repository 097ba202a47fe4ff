## Faults in content files

fault-syntax = This is not valid TOML: { $reason }.
fault-look-alike = This character ({ $code }) only looks like a plain space or quote ("), and TOML does not take it. Type it again.
fault-not-utf8 = This is not UTF-8 text. Save the file with the UTF-8 encoding.
fault-not-svg = This file is not an SVG picture.
fault-is-a-save = This is a saved game. Go on with it by: undercroft resume { $typed }
fault-no-game = The key “game” is missing. It says which rules the file is for, as in game = "rogue". If this file is only a part, check the one that extends it.
fault-other-game = This is content for the game “{ $found }”, where “{ $wanted }” is needed.
fault-unknown-key = Unknown key “{ $key }”. The keys here are: { $known }.
fault-unknown-key-near = Unknown key “{ $key }”. Did you mean “{ $nearest }”?
fault-unknown-word = “{ $word }” is not allowed here. The choices are: { $known }.
fault-unknown-word-near = “{ $word }” is not allowed here. Did you mean “{ $nearest }”?
fault-missing-key = The key “{ $key }” is missing from this table.
fault-repeated-key = “{ $key }” is given twice. Letter case and spaces do not make keys differ.
fault-type = “{ $key }” must be { $expected ->
        [flag] true or false
        [integer] a whole number
        [number] a number
        [formula] a number, or text in quotes
        [list] a list
        [table] a table
       *[text] text in quotes
    }.
fault-range = “{ $key }” must be from { $least } to { $most }.
fault-too-many = “{ $key }” has too many { $of ->
        [characters] characters
       *[entries] entries
    }: { $found }, where the limit is { $limit }.
fault-too-few = “{ $key }” has too few { $of ->
        [characters] characters
       *[entries] entries
    }: { $found }, where it needs at least { $limit }.
fault-value = A value cannot be read: { $reason }.
fault-nested-too-deep = Tables and lists are nested deeper than the limit of { $limit }.
fault-map-and-file = Give either “map” or “file”, not both.
fault-breaks-base = This file does not fit the built-in game that it extends. The first faults that it causes there follow: change the values that they name too. A list replaces the built-in one, so to add to a list, repeat its entries.
fault-extends-cycle = This makes a cycle of “extends”: { $length ->
        [1] { $file } extends itself
       *[other] { $file } already extends this file
    }.
fault-extends-too-deep = The chain of “extends” is longer than the limit of { $limit }.
fault-file-outside = “{ $file }” is outside this file's folder. Content may read only files in or below its own folder.
fault-file-irregular = { $file } is not a regular file.
fault-file-too-large = { $file } is larger than the limit of { $limit } MiB.
fault-files-too-large = Together, the files of this game are larger than the limit of { $limit } MiB.
fault-and-more = There are more faults from here on. Only the first { $limit } are shown.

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
store-damaged-with-copy = The save { $file } is damaged. Its last good copy, from turn { $turn }, is in the menu's list of saves, and opens with: undercroft resume --recover { $typed }
store-newer = { $file } was written by a newer Undercroft. Update the game to open it.
store-replay-differs = The replay differs from the saved game at turn { $turn }.
store-replay-other-rules = The replay differs from the saved game at turn { $turn }. That game began under version { $then } of the rules, and this is version { $now }.

## Commands for authors

store-no-faults = { $file }: no faults.
store-copy-written = Wrote { $file }. Edit it, then run: undercroft check { $typed }

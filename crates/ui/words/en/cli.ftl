cli-io-failed = Input or output failed: { $reason }
cli-no-window = This copy was built without the window. Leave out --window to play in the terminal.
cli-level-needs-book = --level chooses from the puzzle's book: undercroft play puzzle --level N
cli-no-such-level = The book's levels are numbered from 1 to { $levels }.
cli-built-in = { $game } (the built-in game)
cli-folder-for-file = { $folder } is a folder. Did you mean { $file }?
cli-resuming = Going on with the latest save, { $file }.
cli-verified = The replay agrees with the save, up to its last turn: { $turns }.

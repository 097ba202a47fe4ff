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
fault-missing-word = { fault-missing-key } Its choices are: { $known }.
fault-repeated-key = “{ $key }” is given twice. Letter case and spaces do not make keys differ.
fault-type = “{ $key }” must be { $expected ->
        [flag] true or false
        [integer] a whole number
        [number] a number
        [formula] a whole number, or a formula in quotes
        [list] a list
        [table] a table
       *[text] text in quotes
    }.
fault-table-for-list = “{ $key }” must be a list. For a list of tables, begin each with double brackets: [[{ $key }]].
fault-text-for-table = “{ $key }” must be a table in braces, not just text. Its keys are: { $known }.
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
fault-too-many-tables = There are more tables and lists than the limit of { $limit }. Each dot in a key counts as a table.
fault-too-many-values = There are more keys and values than the limit of { $limit }.
fault-map-and-file = Give either “map” or “file”, not both.
fault-breaks-base = This file does not fit the built-in game that it extends. The first faults that it causes there follow: change the values that they name too. A list replaces the built-in one, so to add to a list, repeat its entries.
fault-extends-cycle = This makes a cycle of “extends”: { $length ->
        [1] { $file } extends itself
       *[other] { $file } already extends this file
    }.
fault-extends-too-deep = The chain of “extends” is longer than the limit of { $limit }.
fault-file-outside = “{ $file }” is outside this file's folder. Content may read only files in or below its own folder.
fault-file-escape = Inside double quotes, a backslash changes the letter after it. Write this path with /, or in single quotes.
fault-file-irregular = { $file } is not a regular file.
fault-file-too-large = { $file } is larger than the limit of { $limit } MiB.
fault-files-too-large = Together, the files of this game are larger than the limit of { $limit } MiB.
fault-and-more = There are more faults from here on. Only the first { $limit } are shown.
fault-repeats = { $message } This map has { $repeats } more { $repeats ->
        [one] fault
       *[other] faults
    } like it.
warning = warning: { $message }

## Faults in the rogue's content

rogue-fault-colour = This is not a colour. Write #rrggbb, or one of: white, grey, red, orange, brown, gold, yellow, green, cyan, blue, violet, pink.
rogue-fault-dice = This formula is shown as one exact number, so it cannot hold dice or a range.
rogue-fault-floor-source = A floor needs exactly one of map, file and generate.
rogue-fault-glyph = This must be one visible character, and none of # . + / < > @.
rogue-fault-narrow-glyph = { rogue-fault-glyph } It must be one column wide, which emoji and East Asian characters are not.
rogue-fault-hero-below = The hero “@” belongs on the first floor. On this one he arrives by the stairs.
rogue-fault-lacks = The map has no “{ $symbol }”. The first floor needs the hero “@”, each floor but the last needs stairs down “>”, and each but the first needs stairs up “<”.
rogue-fault-legend-crowded = A chest cannot share its cell with an enemy or a landmark.
rogue-fault-legend-empty = This entry needs an item, an enemy, a chest or a landmark.
rogue-fault-legend-lock = Only a chest can have a lock or coins.
rogue-fault-like-cycle = This chain of “like” is a cycle, or is longer than the limit of { $limit }.
rogue-fault-like-kind = “{ $key }” does not fit here: this item is like “{ $like }”, and so is of the kind “{ $kind }”.
rogue-fault-missing = The key “{ $key }” is missing.
rogue-fault-no-health = The hero must begin with at least 1 health.
rogue-fault-powers-duration = A potion with powers needs a duration.
rogue-fault-repeated = There can be only one “{ $symbol }” here.
rogue-fault-same-glyph = The enemies “{ $first }” and “{ $second }” can meet on one floor, and both have the glyph “{ $glyph }”.
rogue-fault-sealed = { $others ->
        [0] Floor { $floor } is sealed: this “{ $symbol }” cannot be reached, with chests as obstacles.
       *[other] Floor { $floor } is sealed: this “{ $symbol }” and { $others } more cannot be reached, with chests as obstacles.
    }
rogue-fault-slot-taken = The hero already wears something in this item's slot.
rogue-fault-space = A map cannot have a space inside a row. Write “.” for floor, or “#” for wall.
rogue-fault-stairs-apart = The stairs do not line up: these stairs up are at row { $up_row }, column { $up_column } of their map, and the stairs down of the floor above are at row { $down_row }, column { $down_column } of theirs.
rogue-fault-stat-name = “{ $stat }” cannot be the short name of a stat.
rogue-fault-symbol = The legend does not say what “{ $symbol }” stands for.
rogue-fault-too-few-floors = A dungeon needs at least two floors.
rogue-fault-too-many-potions = These are more potions than max_potions allows ({ $limit }).
rogue-fault-too-many-things = The drawn floors and rooms together hold more things than the limit of { $limit }.
rogue-fault-wrong-kind = The item “{ $id }” is not of the kind “{ $wanted }”.

## What the solver says of a puzzle

level-fault-best-above-most = best_health is { $stated }, but the hero can never have more than { $most } health.
level-warning-unsettled = The solver could not tell whether this level can be won. To search for longer, run solve with a larger --budget.
level-warning-best-unproved = The solver cannot prove quickly that { $stated } is the best health, so players are not shown it.

## Faults in pictures

picture-empty = This picture has no visible shape on its page.
picture-malformed = This picture is not valid SVG: { $reason }.
picture-unsupported = This picture cannot be drawn, because it uses <{ $element }>. Convert everything to plain paths, and save it with inline styles.
picture-too-large = This picture is larger than the limit of { $kibibytes } KiB and { $tags } tags.
picture-too-detailed = This picture has more segments than the limit of { $limit }. Simplify its paths.
picture-beyond-page = A shape in this picture reaches far beyond its page.

## Commands for authors

store-no-faults = { $file }: no faults.
check-warnings = { $file }: { $count } { $count ->
        [one] warning
       *[other] warnings
    }.
store-copy-written = Wrote { $file }. Edit it, then run: undercroft check { $typed }
difficulty-changes-nothing = This content has no settings for --difficulty { $difficulty }, so it plays just as on normal.

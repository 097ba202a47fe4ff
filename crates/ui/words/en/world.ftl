## Faults in formulas

formula-backwards = The range { $low }-{ $high } is backwards. Two bare numbers around a dash are a range, so put the smaller first.
formula-decimal = Formulas have only whole numbers. Write { $written } as a fraction, and divide last, since division rounds down: x * { $numerator } / { $denominator }.
formula-division-by-zero = This divides by zero.
formula-no-sides = A die needs at least one side.
formula-number-too-large = This number is too large: the limit is { $limit }.
formula-too-deep = The parentheses are nested too deeply: the limit is { $limit }.
formula-too-many-dice = This formula rolls too many dice: the limit is { $limit }.
formula-unclosed = This parenthesis is never closed.
formula-unexpected = "{ $found }" does not belong here. A formula looks like 4, 3-7, 2d6+1 or 1d8 + str/2.
formula-unfinished = The formula ends where a number or a name should come.

## Faults in generated floors

generate-floors-backwards = The floors { $first } to { $last } are backwards. Put the smaller number first.
generate-room-sealed = This cell cannot be reached from a door or a gap in the room's outer edge. Chests block the way.
generate-room-too-large = This room needs a floor at least { $width } wide and { $height } high.
generate-room-two-ends = A room may hold only one of <, > and @.
generate-rooms-too-full = These rooms together hold more things than the limit of { $limit }.
generate-stairs-coincide = The floors above and below both have their stairs at row { $row }, column { $column }, and one cell of this floor cannot hold both.
generate-stairs-outside = The stairs do not line up: a neighbouring floor has them at row { $row }, column { $column }, which is outside this one. Raise its width or height.
generate-too-many-chests = This floor could have more chests than the limit of { $limit }, those in its rooms included.
generate-too-many-dice = Making this floor could take { $dice } rolls of a die, and the limit is { $limit }. Each chest rolls “lock” and “coins”, and each group of enemies its “group”. Use fewer dice in those, or fewer chests or enemies.

## Mistakes in a dungeon that do not stop play

flaw-health-above-most = Health cannot begin above maxhp, which begins at { $most }.
flaw-legend-unused = A generated floor has no map, so its legend is never read. Use generate.always, or a drawn room.
flaw-name-misspelt = No slot or trait is called “{ $id }”. Did you mean “{ $nearest }”?
flaw-stairs-to-nowhere = These stairs lead nowhere: nothing is above the first floor.
flaw-stat-like-dice = A stat cannot be called “{ $stat }”, since in a formula that is a die.

## Warnings about a dungeon

warning-near-stairs = The floors above and below put this floor's two stairs only { $steps } { $steps ->
        [one] step
       *[other] steps
    } apart (row { $up_row }, column { $up_column }, and row { $down_row }, column { $down_column }), so the hero can skip it. Move the “>” above or the “<” below.
warning-unused = { $table ->
        [enemies] The enemy “{ $id }” never turns up. Give it a spawn on a generated floor that has enemies, or name it in a legend or in generate.always.
        [items] The item “{ $id }” never turns up. Give it a spawn on a generated floor, or name it in a legend or in generate.always.
        [rooms] The room “{ $id }” never turns up. Give it a spawn on a generated floor that has rooms and is large enough, or name it in generate.always.
       *[landmarks] The landmark “{ $id }” never turns up. Name it in a legend or in generate.always.
    }

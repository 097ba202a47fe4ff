## The rules' messages. The English ones are fixed to the letter.

puzzle-moved = You moved successfully to the next position.
puzzle-obstacle = Wrong move. There is an obstacle and you cannot bypass it.
puzzle-weapon-found = Weapon found! Damage points: { $damage }
puzzle-spell-found = Spell found! Damage points: { $damage }, Mana cost: { $cost }
puzzle-health-found = Health potion found! { $points } health points added to your hero!
puzzle-mana-found = Mana potion found! { $points } mana points added to your hero!
puzzle-enemy-died = Enemy died.
puzzle-hero-died = Hero is dead! Game over!
puzzle-won = You have successfully passed through the dungeon. Congrats!
puzzle-endless-fight = This fight would never end: neither side can win.

## The log of a screen

puzzle-log-weapon = { $name }: weapon damage { $from } → { $to }.
puzzle-log-spell = { $name }: spell damage { $from } → { $to }.
puzzle-log-dear-spell = { $name }: spell damage { $from } → { $to }, but you lack the mana to cast it.
puzzle-log-health = Health potion: +{ $points } health{ $wasted ->
        [0] { "" }
       *[other] , { $wasted } wasted
    }.
puzzle-log-mana = Mana potion: +{ $points } mana{ $wasted ->
        [0] { "" }
       *[other] , { $wasted } wasted
    }.
puzzle-log-no-stronger = { $name }: no stronger than yours, so you leave it.
puzzle-log-wasted = { $name }: wasted, you gain nothing.
puzzle-log-won = { $name } dies. The fight cost { $health } health{ $mana ->
        [0] { "" }
       *[other] , { $mana } mana
    }.
puzzle-log-lost = { $name } kills you.

## Travel, undo and hints

puzzle-introduction = Reach the exit with as much health as you can. Enemies and treasures come in the order of their queues, whichever cell you step on.
puzzle-undone = The last move is taken back.
puzzle-restarted = The level begins again.
puzzle-nothing-to-undo = There is nothing to undo.
puzzle-already-there = You are there already.
puzzle-no-way = No way leads there without crossing a treasure, an enemy or the exit.
puzzle-no-author-options = A puzzle has no floors to begin on and no items to be given.
puzzle-hint-go = Next goal: { $place }. The first step is { $step }.
puzzle-hint-best = That way ends with { $health } health, the most that is possible from here.
puzzle-hint-short = That way ends with { $health } health. To end with { $best }, undo or restart.
puzzle-hint-unproved = That way ends with { $health } health. There may be a better one.
puzzle-hint-undo = This level can no longer be won. { $undos } { $undos ->
        [one] undo
       *[other] undos
    } would mend it.
puzzle-hint-doomed = This level can no longer be won. The search ended before it found how far back to go.
puzzle-hint-hopeless = This level cannot be won, even from its start, so no undo would mend it.
puzzle-hint-unknown = The search reached its limit before it proved anything.

## The screen

command-puzzle-aim = Pick a goal
command-puzzle-restart = Restart
command-puzzle-briefing = Details
puzzle-go = Go there
puzzle-best = Best possible: { $best }
puzzle-best-possible = The best play ends with { $best } health.
puzzle-hero = Hero
puzzle-health = Health
puzzle-mana = Mana
puzzle-unarmed = No weapon, no spell
puzzle-enemies = Enemies
puzzle-enemies-legend = health/hit   cost
puzzle-enemies-card-legend = below: health/hit · corner: cost
puzzle-treasures = Treasures
puzzle-treasures-legend = power   gain
puzzle-treasures-card-legend = below: power · corner: gain
puzzle-more = and { $count } more
puzzle-now = now { $effect }
puzzle-enemy = Enemy
puzzle-weapon = Weapon
puzzle-spell = Spell
puzzle-health-potion = Health potion
puzzle-mana-potion = Mana potion
puzzle-treasure = Treasure
puzzle-enemy-about = health { $health }, hits for { $damage }
puzzle-caster-about = health { $health }, casts { $casts ->
        [1] once
        [2] twice
       *[other] { $casts } times
    } for { $spell }, then hits for { $damage }
puzzle-weapon-about = a weapon, damage { $damage }
puzzle-spell-about = a spell, damage { $damage }, mana cost { $cost }
puzzle-spell-figures = { $damage } (mana { $cost })
puzzle-health-about = up to { $points } health
puzzle-mana-about = up to { $points } mana
puzzle-cost-fatal = fatal
puzzle-cost-endless = no end
puzzle-fight-cost = Next fight: costs { $health } health{ $mana ->
        [0] { "" }
       *[other] , { $mana } mana
    }
puzzle-fight-fatal = Next fight: you would die
puzzle-fight-endless = Next fight: neither side can win
puzzle-fight-none = No enemies are left
puzzle-gain-weapon = Next treasure: weapon damage { $from } → { $to }
puzzle-too-dear = dear
puzzle-gain-dear-spell = Next treasure: a spell you cannot pay for
puzzle-gain-spell = Next treasure: spell damage { $from } → { $to }
puzzle-gain-health = Next treasure: +{ $points } health{ $wasted ->
        [0] { "" }
       *[other] , { $wasted } wasted
    }
puzzle-gain-mana = Next treasure: +{ $points } mana{ $wasted ->
        [0] { "" }
       *[other] , { $wasted } wasted
    }
puzzle-gain-nothing = Next treasure: wasted if taken now
puzzle-gain-unknown = Next treasure: unknown
puzzle-gain-none = No treasures are left

## The position in sentences

puzzle-standing = Health { $health }, mana { $mana }, at row { $row }, column { $column }. Ways: { $ways }.
puzzle-no-ways = none
puzzle-way-left = left
puzzle-way-right = right
puzzle-way-up = up
puzzle-way-down = down
puzzle-cell-treasure = treasure
puzzle-cell-enemy = enemy
puzzle-cell-exit = exit
puzzle-map = Map
puzzle-within-reach = Within reach

## The ending and the book

puzzle-ending-won = You leave with { $health } health.
puzzle-ending-best = No play ends with more.
puzzle-ending-lost = You lost the fight with { $name } ({ $about }).
puzzle-ending-trapped = A treasure was the death of you.
puzzle-ending-resigned = You gave up with { $health } health left.
puzzle-ending-tally = Fights won: { $fights }. Treasures: { $treasures }. Undos: { $undos }.
puzzle-take-back = Undo the last move
puzzle-what-went-wrong = Ask how far back to go
puzzle-next-level = Next level: { $name }
puzzle-book = The book of levels
puzzle-book-tally = Solved: { $solved } of { $all }. With the best health: { $mastered }.
puzzle-book-solved = solved, { $health } of { $best }
puzzle-book-mastered = ✓ best, { $health }

## The solver

puzzle-solve-best = Winnable. The best play ends with { $health } health, and no play ends with more.
puzzle-solve-unproved = Winnable, with { $health } health. The budget ended before that was proved the best; --budget raises it.
puzzle-solve-moves = { $count } { $count ->
        [one] move
       *[other] moves
    }: { $moves }
puzzle-solve-unwinnable = Unwinnable. No play reaches the exit alive.
puzzle-solve-unknown = Unknown. The budget ended before anything was proved; --budget raises it.

## Faults in a level

puzzle-fault-cell = “{ $cell }” is not a cell. A map is made of S (start), # (obstacle), . (path), T (treasure), E (enemy) and G (exit).
puzzle-fault-no-start = The map has no start: it needs one S.
puzzle-fault-second-start = This is a second start: the map must have only one S.
puzzle-fault-no-exit = The map has no exit: it needs a G.
puzzle-fault-few-enemies = The map has { $cells } E { $cells ->
        [one] cell
       *[other] cells
    }, but the list of enemies has only { $entries }.
puzzle-fault-few-treasures = The map has { $cells } T { $cells ->
        [one] cell
       *[other] cells
    }, but the list of treasures has only { $entries }.
puzzle-fault-unwinnable = This level cannot be won: no play reaches the exit alive.
puzzle-fault-best-health = best_health is { $stated }, but the best play found ends with { $found }.

## Help

puzzle-help =
    Reach the exit with as much health as you can. Nothing is random.
    Every enemy cell is a fight with the next enemy in the queue, and every treasure cell gives the next treasure, whichever cell you choose. The puzzle is the order.
    You strike first, then the enemy, until one falls. A blow is the spell, if that is stronger than the weapon and the mana is there; you cannot hold it back.
    A weapon or spell replaces only a weaker one. A potion is drunk at once, and what does not fit is wasted.
    Costs and gains are for you as you are now, so the next ones are exact.
puzzle-help-glyphs =
    G is the exit, E an enemy and T a treasure.
    An enemy shown as 80/25×2→5 has 80 health, casts for 25 twice, then hits for 5.
puzzle-help-mouse =
    Point | at a cell to see the way there and its exact cost, and at a card for its numbers
    Click | a cell to walk there
puzzle-help-lines =
    left, right, up, down | take a step
    travel ROW COLUMN | walk to a cell, crossing no treasure or enemy on the way
    undo | take back the last move or travel
    restart | begin the level again
    hint | name the next goal, or say how many undos would mend the level

## Commands

command-explore = Explore
command-fight = Fight
command-take = Take
command-drink = Drink
command-wait = Wait
command-descend = Descend
command-ascend = Ascend
command-door = Open or shut a door
command-pick = Pick the lock
command-train = Train
command-go-to = Go to…
command-examine = Look
command-character = Hero
command-bestiary = Bestiary
rogue-to-stairs = To the stairs
rogue-open-door = Open the door
rogue-to-find = To the find
rogue-to-chest = To the chest
rogue-close-door = Shut the door
rogue-look-next = Next thing
rogue-look-go = Go there
rogue-look-done = Done
rogue-leave-it = Leave it
rogue-train-about = Trainings to take: { $count }. They cost no turn.

## The screen

rogue-hero = Hero
rogue-floor = Floor { $floor } of { $floors }
rogue-turn = turn { $turn }
rogue-difficulty = difficulty: { $difficulty }
rogue-panel-level = level { $level }
rogue-panel-health = Health
rogue-panel-enemies = In sight
rogue-panel-more = and { $count } more
rogue-panel-potions = Potions { $count }/{ $room }
rogue-panel-picks = picks { $count }
rogue-figure-hit = hit
rogue-figure-damage = damage
rogue-figure-dodge = dodge
rogue-figure-defence = defence
rogue-figure-level-healing = healing at each level
rogue-sheet-healing = The next level heals { $amount }.
rogue-figure-picking = lock-picking
rogue-poisoned = poisoned: −{ $damage } for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
rogue-chilled = chilled: −{ $penalty }% for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
rogue-effect = { $potion }: { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
rogue-sheet-health = Health { $health } of { $most }.
rogue-sheet-level = Level { $level }, with { $progress } of { $price } experience for the next. Unspent experience: { $unspent }.
rogue-sheet-counts = Potions: { $potions } of { $room }. Lockpicks: { $picks }.
rogue-sheet-coins = Coins: { $coins }.

## Places

rogue-position = You are at row { $row }, column { $column }; north is up.
rogue-ways = You can go { $ways }.
rogue-tile-unseen = Not seen yet
rogue-tile-wall = Wall
rogue-tile-floor = Floor
rogue-tile-closed-door = Closed door
rogue-tile-open-door = Open door
rogue-tile-stairs-up = Stairs up
rogue-tile-stairs-down = Stairs down
rogue-a-door = Door
rogue-door-about = A closed door stops sight, shots, noise and some beasts.
rogue-below = Mostly below: { $kind }.
rogue-last-stairs = They lead to the last floor, and to victory.
rogue-a-chest = Chest
rogue-chest = Chest, lock { $lock }
rogue-chest-opens = { $chance }% it opens
rogue-chest-stays = { $chance }% nothing happens
rogue-chest-breaks = { $chance }% the pick breaks
rogue-chest-holds-weapon = A weapon clanks inside.
rogue-chest-holds-gear = Gear shifts inside.
rogue-chest-holds-potion = A potion sloshes inside.
rogue-chest-holds-lockpicks = Lockpicks rattle inside.
rogue-chest-precious = It hums with magic.
rogue-chest-coins = Also { $coins } { $coins ->
        [one] coin
       *[other] coins
    }.
rogue-chest-picks = Your lockpicks: { $picks }.
rogue-chest-noisy = Each try wakes enemies nearby.

## Items

rogue-item-weapon = weapon, damage { $damage }
rogue-item-gear = { $slot }, defence { $defence }
rogue-item-lockpicks = { $count } { $count ->
        [one] lockpick
       *[other] lockpicks
    }
rogue-against = ×{ $multiplier } against { $kind }
rogue-favoured-here = this floor
rogue-favoured-below = next floor
rogue-rating-better = better
rogue-rating-trade-off = trade-off
rogue-rating-no-room = no room
rogue-rating-no-better = no better
rogue-weapon-weak = A poor choice of weapon: { $weapon }, { $against }.
rogue-replaces = In place of { $item }:
rogue-loses-strength = You give up: { $what }
rogue-loses-weakness = You are rid of: { $what }
rogue-potion-duration = for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
rogue-potion-cures = ends poison and chill
rogue-potion-reveals = shows the floor and its items
rogue-potion-stuns = stuns all in sight for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
rogue-potion-burns = { $damage } damage to all in sight
rogue-power = { $power ->
        [life_steal] heals { $amount }% of the damage dealt
        [feast] +{ $amount } health for a kill
        [knock_back] { $amount }% to knock back
        [stun] { $amount }% to stun
        [ambush] +{ $amount }% on the sleeping or stunned
        [pierce] pierces { $amount } defence
        [thorns] thorns deal { $amount } back
        [stealth] noticed { $amount } cells later
        [sight] sight +{ $amount }
        [potion_room] room for { $amount } more on the belt
        [cleave] strikes all beside you
        [poison_immunity] proof against poison
        [chill_immunity] proof against chill
        [theft_immunity] proof against thieves
       *[silent_picking] picks locks silently
    }

## Enemies

rogue-activity-sleeping = asleep
rogue-activity-unaware = unaware
rogue-activity-guarding = on guard
rogue-activity-hunting = hunting
rogue-activity-raging = raging
rogue-activity-aiming = aiming
rogue-activity-reloading = reloading
rogue-activity-resting = resting
rogue-activity-fleeing = fleeing
rogue-activity-winding-up = WINDS UP
rogue-activity-stunned = stunned
rogue-enemy-state = health { $health } of { $most }, { $doing }
rogue-enemy-boss = boss
rogue-enemy-loot = Has stolen: { $item }.
rogue-enemy-conjured = Gives no experience.
rogue-enemy-remembered = Last seen here. Walks go round it.
rogue-preview-hero = you hit { $chance }% for { $damage }
rogue-preview-enemy = it hits { $chance }% for { $damage }
rogue-preview-heavy = heavy blow { $damage }
rogue-preview-rage = in a rage { $damage }
rogue-preview-burst = bursts for { $damage } as it dies
rogue-preview-turns-to-die = could kill you in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
rogue-preview-harmless = cannot hurt you
rogue-behaviour-sentry = Never moves.
rogue-behaviour-sleeps = Sleeps; wakes { $chance }% of the turns you are near.
rogue-behaviour-pack = Calls its pack; +{ $bonus } damage for each of up to two packmates near you.
rogue-behaviour-shoots = Shoots up to { $range } cells along a row or column.
rogue-behaviour-flees = Flees under { $below }% health.
rogue-behaviour-steals = Steals a potion and runs. Kill it to get it back.
rogue-behaviour-splits = Splits when a blow does not kill it.
rogue-behaviour-heals = Heals others by { $amount }, { $times } { $times ->
        [one] time
       *[other] times
    } in all.
rogue-behaviour-summons = Summons up to { $times }: { $enemy }.
rogue-behaviour-poisons = Poisons: { $damage } a turn for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
rogue-behaviour-chills = Chills: −{ $penalty }% to hit and dodge for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
rogue-behaviour-winds-up = Winds up a heavy blow: step away.
rogue-behaviour-cannot-open-doors = Cannot open doors.
rogue-behaviour-swift = Takes two steps a turn.
rogue-behaviour-slow = Acts every other turn.
rogue-behaviour-regenerates = Regains { $amount } health a turn. Hurting it never heals you.
rogue-behaviour-drains = Heals by the damage it deals.
rogue-behaviour-bursts = Bursts when it dies: { $damage } to all beside it.
rogue-behaviour-erratic = Flits about at random.
rogue-behaviour-enrages = Rages under { $below }% health: +{ $bonus } damage.
rogue-behaviour-guards = Bars the stairs while it lives.
rogue-bestiary-about = You have met { $met } of { $all } kinds of enemy.
rogue-bestiary-kills = killed { $kills }
rogue-bestiary-health = Health { $health }
rogue-bestiary-experience = experience { $experience }
rogue-bestiary-preview = If you met it now

## The log

rogue-goal = Reach floor { $floors } alive. Waiting heals nothing.
rogue-sighted = In sight: { $names }.
rogue-glimpsed = Glimpsed, and gone from sight: { $names }.
rogue-discovered = You find: { $names }.
rogue-waited = You wait.
rogue-opened-door = You open the door.
rogue-closed-door = You shut the door.
rogue-door-opens = A door opens.
rogue-took = You take { $item }.
rogue-took-elixir = You take { $item }. The gain lasts, so drink now.
rogue-dropped = Dropped on the floor: { $item }.
rogue-drank = You drink { $item }.
rogue-drank-healed = You drink { $item }: health { $healed }.
rogue-drank-changes = Effect: { $changes }.
rogue-wore-off = The effect of { $item } wears off.
rogue-cured = You are cured.
rogue-revealed = The floor's map is clear to you.
rogue-picked-opened = The chest opens ({ $chance }%).
rogue-picked-held = The lock holds ({ $chance }%).
rogue-picked-broke = The pick breaks ({ $chance }%).
rogue-noise = The noise carries { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
rogue-coins-found = You find { $coins } { $coins ->
        [one] coin
       *[other] coins
    }.
rogue-level-gained = You reach level { $level }, and can train a stat.
rogue-trained = { $stat } { $from } → { $to }, for { $price } experience.
rogue-hit = You hit { $enemy } for { $damage }.
rogue-missed = You miss { $enemy } (you had { $chance }%).
rogue-blow-roll = roll { $roll }
rogue-blow-enchanted = { $weapon } { $against }
rogue-blow-defence = defence { $defence }
rogue-blow-ambush = ambush ×{ $multiplier }
rogue-enemy-hit = { $style ->
        [shot] { $enemy } shoots you for { $damage }.
        [heavy] { $enemy } crushes you for { $damage }.
       *[melee] { $enemy } hits you for { $damage }.
    }
rogue-enemy-missed = { $style ->
        [shot] { $enemy } shoots and misses (it had { $chance }%).
       *[melee] { $enemy } misses you (it had { $chance }%).
    }
rogue-hurt = { $harm ->
        [poison] Poison takes { $damage }.
       *[burst] The blast hits you for { $damage }.
    }
rogue-enemy-hurt = { $harm ->
        [thorns] { $enemy } takes { $damage } from your thorns.
        [potion] { $enemy } burns for { $damage }.
       *[burst] { $enemy } takes { $damage } from the blast.
    }
rogue-killed = { $experience ->
        [0] { $enemy } dies.
       *[other] { $enemy } dies: +{ $experience } experience.
    }
rogue-regained = You regain { $amount } health.
rogue-stunned = { $enemy } is stunned for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
rogue-knocked-back = { $enemy } reels back.
rogue-woke = { $enemy } wakes.
rogue-wound-up = { $enemy } winds up a heavy blow. Step away!
rogue-whiffed = { $enemy } smashes the empty floor.
rogue-stole = { $enemy } steals your { $item } and runs.
rogue-split = { $enemy } splits in two.
rogue-enemy-healed = { $enemy } regains { $amount } health.
rogue-summoned = { $enemy } summons { $summoned }.
rogue-enraged = { $enemy } flies into a rage.
rogue-burst = { $enemy } bursts.
rogue-poisoned-now = You are poisoned: { $damage } a turn for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
rogue-chilled-now = You are chilled: −{ $penalty }% to hit and dodge for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
rogue-warmed = The chill leaves you.
rogue-stairs-unbarred = The way down is open.
rogue-died = You die.
rogue-won = You have reached the last floor. You win!
rogue-stop = You stop.
rogue-left-behind = Still on this floor: { $names }.
rogue-stop-hurt = You stop: you are hurt.
rogue-stop-enemy-appeared = You stop: an enemy has come into sight.
rogue-stop-threatened = You stop: an enemy threatens you.
rogue-stop-odds-changed = You stop: the odds have changed.
rogue-stop-target-changed = You stop: another enemy is nearer now.
rogue-stop-discovered = You stop to look.
rogue-stop-arrived = You have arrived.
rogue-stop-explored = You stop: nothing is left to explore.
rogue-stop-blocked = You stop: the way is blocked.
rogue-stop-lost-sight = You stop: the enemy is out of sight.
rogue-stop-far-enough = You stop after a long walk.

## Why not

rogue-refusal-wall = A wall is in the way.
rogue-refusal-chest = A chest is in the way. Pick its lock.
rogue-refusal-nothing-here = There is nothing here to take.
rogue-refusal-no-room = You can carry no more than { $room } { $room ->
        [one] potion
       *[other] potions
    }.
rogue-refusal-no-such-potion = You have no potion with that number.
rogue-refusal-no-closed-door = There is no closed door there.
rogue-refusal-no-open-door = There is no open door there.
rogue-refusal-occupied = Something is in the doorway.
rogue-refusal-no-chest = There is no chest there.
rogue-refusal-no-lockpicks = You have no lockpicks.
rogue-refusal-no-stairs-down = No stairs lead down from here.
rogue-refusal-no-stairs-up = No stairs lead up from here.
rogue-refusal-stairs-barred = The stairs are barred while their guardian lives.
rogue-refusal-no-training = You must gain a level before you can train.
rogue-refusal-untrainable = That stat cannot be trained.
rogue-refusal-explored = Nothing is left to explore.
rogue-refusal-no-enemy = No enemy is in sight.
rogue-refusal-unseen = You have not seen that place.
rogue-refusal-no-route = You know no way there.
rogue-refusal-enemy-in-the-way = An enemy stands in the way.
rogue-refusal-already-there = You are there already.
rogue-warning-chased = An enemy is after you. Fight it, or choose where to run.
rogue-warning-heavy = A heavy blow is about to fall. Step away, or walk into the enemy to strike.
rogue-warning-deadly = The next blow could kill you. To strike anyway, walk into the enemy.
rogue-no-potions = You have no potions.
rogue-no-places = You have seen nothing to go to.
rogue-no-door = No door beside you can be opened or shut.
rogue-no-stairs-seen = You have not found those stairs.
rogue-no-such-floor = There is no such floor: this dungeon has floors 1 to { $floors }.

## The ending

rogue-end-won = { $hero } reaches the last floor at level { $level }, after { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
rogue-end-lost = { $hero } ends the run at level { $level }, after { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
rogue-end-death = { $cause ->
        [heavy_blow] Crushed by the heavy blow of { $killer }.
        [poison] Killed by the poison of { $killer }.
        [burst] Killed by a bursting { $killer }.
        [potion] Killed by drinking { $killer }.
       *[blow] Killed by { $killer }.
    }
rogue-advice-heavy = One step aside would have escaped that blow.
rogue-advice-potion = Still on your belt: { $item }.
rogue-advice-training = A training was left untaken.
rogue-end-place = Place
rogue-end-kills = Slain: { $kills }
rogue-end-weapon = Weapon
rogue-end-finds = Finds
rogue-end-other = Also
rogue-end-tally = { $chests } { $chests ->
        [one] chest
       *[other] chests
    } opened, { $picks } { $picks ->
        [one] pick
       *[other] picks
    } broken, { $potions } { $potions ->
        [one] potion
       *[other] potions
    } drunk
figure-deepest-floor = floor { $value }
figure-hero-level = level { $value }
figure-kills = { $value } { $value ->
        [one] kill
       *[other] kills
    }

## Help

rogue-help =
    Reach the last floor alive. Walk into an enemy to strike it, and into a door to open it. Each action but training takes a turn, and then the enemies act.
    Waiting heals nothing and enemies are finite, so choose your fights. The odds are shown before each one.
    You hold one weapon and one piece of gear in each slot: taking another leaves the old one behind. The stairs hint at what lives below.
    Fight packs in doorways, shut doors on beasts and archers, and step away from a blow that is being wound up.
rogue-help-glyphs =
    @ | you; letters are enemies
    + / | a closed door, an open door
    < > | stairs up, stairs down
    ) [ | a weapon, gear
    ! ~ | a potion, lockpicks
    = & | a chest, a place worth a visit
rogue-help-mouse =
    Point | at a cell to see the way there, at an enemy for the odds, and at an item to compare it
    Click | a cell to walk there, a neighbour to strike or open it, and a potion to drink it
    Click the hero | to take an item, use the stairs or wait
    Wheel | to zoom the map
rogue-help-lines =
    left, right, up, down | step, strike or open a door: west, east, north, south
    explore | walk towards the unknown until something happens
    fight | walk to the nearest enemy and strike once
    travel ROW COLUMN | walk to a place; look gives the numbers
    take | take the item underfoot
    drink N | drink a potion, counting from 1
    open DIR, close DIR | open or shut a door
    pick DIR | try the lock of a chest
    descend, ascend | take the stairs
    train STAT | train a stat, by its short name
    wait | let a turn pass

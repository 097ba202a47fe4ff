## Faults in a campaign

campaign-fault-act-count = A campaign has one act for each monster. Acts: { $acts }. Monsters: { $monsters }.
campaign-fault-no-stairs = An act ends at stairs down, and the deepest floor that has any is { $deepest }.
campaign-fault-order = An act must end deeper than the one before it, which ends on floor { $before }.
campaign-fault-last-boons = A boon is for the next descent, so the last act cannot give one.
campaign-fault-boon-id = A boon's id cannot be empty or hold a double quote.
campaign-fault-vault-drawn = Floor { $floor } is not generated. Draw the vault's landmark on its map instead.
campaign-fault-vault-beyond = No act reaches floor { $floor }.
campaign-fault-captive = A captive must be of a kind that the army has with every element, and { $kind } is not.
campaign-floor-past-first-act = A campaign begins in its first act, so --floor can be at most { $last }.

## Commands

command-vault = Enter the vault
command-council = Army

## The strip

campaign-strip-act = Act { $act }/{ $acts }
campaign-strip-monster = { $name } after floor { $floor }
campaign-strip-lacks = Army lacks { $coins }¢
campaign-strip-counting = Counting…
campaign-strip-ready = Army ready
campaign-strip-hopeless = No win in sight
campaign-strip-weapon = weapon +{ $percent }%
campaign-strip-swap = weapon +{ $now }% → +{ $then }%
campaign-strip-captives = { $count } freed
campaign-strip-waiting = { $count } freed { $count ->
        [one] captive joins
       *[other] captives join
    } your next squad
campaign-strip-sure = The exit frees { $count }
campaign-strip-best = With { $health } health it frees { $count }
campaign-strip-battle = The battle

## The coming battle

campaign-act = Act { $act }
campaign-coming = The coming monster: { $monster }.
campaign-lacks = The army lacks about { $coins } { $coins ->
        [one] coin
       *[other] coins
    } to win.
campaign-ready = The army has enough to win.
campaign-hopeless = The planner finds no win at any price that it tries.
campaign-planner-wins = With these people and this weapon, the planner wins on { $coins }¢.
campaign-chest-holds = A chest holds { $coins }¢.
campaign-vault-floors = { $count ->
        [one] This act has a vault on floor
       *[other] This act has vaults on floors
    } { $floors }.
campaign-rest-is-kept = Survivors and unspent coins stay with you.
campaign-term-battle = Battle
campaign-term-veterans = Veterans
campaign-term-coins = Coins
campaign-term-captives = Freed
campaign-term-weapon = Weapon
campaign-battle-after = After floor { $floor }.
campaign-purse = { $coins } ({ $carried } yours, { $kept } the army's){ $promised ->
        [0] { "" }
       *[other] , and { $promised } more on whoever bars the last stairs
    }
campaign-weapon-helps = Adds { $percent }% to the troops' damage.
campaign-weapon-wanted = No help. Look for one enchanted against: { $traits }.
campaign-weapon-idle = No help against this monster.
campaign-nobody = nobody
campaign-unit = { $kind ->
        [giant] Giant
        [healer] Healer
        [archer] Archer
       *[warlock] Warlock
    }
campaign-advantage-changed = { $percent ->
        [0] Your weapon no longer helps the troops.
       *[other] Your weapon adds { $percent }% to the troops' damage.
    }

## Vaults

campaign-at-vault = You can enter and free { $most ->
        [one] a captive
       *[other] up to { $most } captives
    }.
campaign-term-exit = The exit frees
campaign-term-best = At best health
campaign-term-lack = The army lacks
campaign-extra = Also { $units }. One fewer for each { $step } health below it.
campaign-lack-falls = { $now }¢ → { $least }¢, or at best { $best }¢
campaign-vault-rules = It is a puzzle, proved winnable, and it opens once. Failing costs only the prize. There are no hints, and an undo or a restart forfeits the extra captives.
campaign-enter = Enter
campaign-not-yet = Not yet
campaign-sure = Are you sure?
campaign-stay = Play on
campaign-leave = Leave the vault
campaign-leave-briefly = Leave
campaign-leave-about = The vault will not open again, and its captives stay inside.
campaign-forfeit = Take it back
campaign-forfeit-about = Taking a move back forfeits the extra captives. The exit still frees the others.
campaign-fall = Fight anyway
campaign-fall-about = You would lose this fight, and the vault would shut for good.
campaign-vault-goal = Reach the exit with { $health } health to free everyone.
campaign-forfeited = The extra captives are forfeit. The exit still frees the others.
campaign-vault-open = The seal breaks
campaign-vault-shut = The seal holds
campaign-vault-solved = You reach the exit with { $health } health. The best was { $best }.
campaign-vault-perfect = You reach the exit with { $health } health. Nobody could have done better.
campaign-vault-failed = You fall, and wake unhurt at the vault's door. It is shut for good.
campaign-vault-left = You leave the vault, and it shuts for good.
campaign-freed = Freed for your next squad: { $units }.

## Battles and boons

campaign-march-title = These stairs lead to the battle
campaign-march-short = That figure comes from a quick search, so a very good plan may still win.
campaign-march = Lead the army
campaign-brought = You bring { $coins } { $coins ->
        [one] coin
       *[other] coins
    }{ $captives ->
        [0] .
        [one] { " " }and one freed captive.
       *[other] { " " }and { $captives } freed captives.
    }
campaign-army-coins = With its own, the army has { $coins }¢.
campaign-no-army = There are no troops to lead, and no coins to recruit any.
campaign-choose-boon = Choose a boon
campaign-boon-taken = Your boon: { $name }.
campaign-rested = You rest, and regain { $health } health.
campaign-lockpicks = Lockpicks
campaign-potion-room = Room for potions

## Refusals

campaign-not-now = { $phase ->
       *[dungeon] You cannot do that in the dungeon.
        [vault] You cannot do that in a vault.
        [battle] You cannot do that in a battle.
        [boon] Choose your boon first.
    }
campaign-no-vault-here = You are not standing at a vault.
campaign-no-such-boon = That boon is not on offer. Choose from: { $offered }.
campaign-would-leave-no-army = That would leave you with no troops, and no coins to recruit any.
campaign-no-hints = In the campaign, only battles give hints.

## The line modes

campaign-type-enter = Type enter to go into the vault, or look to hear its prize.
campaign-type-leave = Type leave to give up the vault.
campaign-type-descend = From these stairs, descend leads to the battle.

## The ending

campaign-term-monsters = Monsters
campaign-term-reached = Reached
campaign-term-vaults = Vaults
campaign-term-boons = Boons
campaign-out-of = { $part } of { $all } slain
campaign-vault-tally = { $solved } of { $entered } solved, { $freed } { $freed ->
        [one] captive
       *[other] captives
    } freed

## Help

campaign-help =
    Each act is a descent of a few floors, and then a battle with that act's monster. The hero keeps his stats and gear, and the army its survivors and coins. The death of either ends the campaign.
    The top row | Shows the coming monster, and how many coins the army lacks to beat it with good play. A margin makes the battle easier.
    Coins | Chests and bosses pay them, and they buy troops.
    Vaults | Each is a puzzle that you may enter or leave alone. Its captives join your next squad, more of them the nearer you end to the best health. An undo or a restart forfeits that extra. Failing costs only the prize.
    Weapon | One enchanted against the monster's trait adds to the troops' damage, if you hold it when the battle begins.
    Boons | A victory gives the hero one, for good.
campaign-help-mouse =
    Point | at a fact in the top row to see what it means
    Click | the top row for the state of the army
campaign-help-lines =
    enter | Go into the vault that you stand at.
    leave | Give up the vault that you are in.
    descend | On an act's last floor, return to the army.
    boon NAME | Take a boon after a victory.

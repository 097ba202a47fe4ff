## Faults in a scenario

army-fault-no-units = There are no units for sale. Give at least one of giant, healer, archer and warlock.
army-fault-no-monsters = A scenario needs at least one monster.
army-fault-too-poor = These coins may buy no unit, and then the first round cannot be played: income comes only after an attack.
army-fault-replaced = Every element has its own in place of this, so it changes nothing. Edit { $instead } and the like instead.
army-fault-kind-twice = The kill order names { $kind } twice.
army-fault-element-id = An element's id cannot be empty or hold a double quote.
army-fault-portrait = A portrait is at most { $width } characters wide and { $lines } lines high.
army-no-trial = The army has no floors or items, so --floor and --give do not apply.

## Commands

command-attack = Attack
command-recruit = Recruit
command-mark = Mark
command-merge = Merge
command-regroup = Regroup
command-disband = Disband
command-buy-potion = Potion
command-lightning = Lightning
command-briefing = Briefing
command-follow-hint = Follow the hint

## The screen

army-introduction = { $name }. Raise troops and kill the monsters. Nothing is left to luck.
army-fact-round = Round { $round }
army-fact-coins = Coins { $coins }
army-fact-damage = Damage { $damage }
army-fact-difficulty = { $difficulty ->
        [easy] Easy
       *[normal] Normal
        [hard] Hard
    }
army-fact-par = Par { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
army-par = Par: victory in round { $rounds }, with { $survivors } { $survivors ->
        [one] survivor
       *[other] survivors
    }.
army-choose-element = Choose your element
army-choose = Choose
army-troops = Troops
army-troops-legend = health · damage
army-no-troops-yet = You have no troops. Press { $key } to recruit a squad: some units to take the blows, and some to deal them.
army-summary = { $units } { $units ->
        [one] unit
       *[other] units
    }, bonus +{ $bonus }
army-next-blow = Next blow: { $damage }
army-next-super = SUPER STRIKE now: { $damage }
army-blow-from = { $blow } ({ $name })
army-no-next-blow = Dies before it strikes
army-super-in = Super { $damage } in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
army-poison-in = Poison { $damage } over { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
army-unit-health = health { $health }
army-unit-damage = damage { $damage }
army-unit-healing = heals { $healing }
army-unit-poison = poison { $damage }×{ $rounds }
army-offer-unit = { $name }: price { $price }, { $figures }.
army-offer-potion = Potion: price { $price }, heals { $healing } over all units.
army-offer-lightning = Lightning: price { $price }, damage { $damage }.
army-volunteers = Volunteers join for free: { $units }.
army-monster-figures = health { $health }, blow { $damage }
army-monster-super = super strike { $damage } every { $every } rounds
army-monster-bounty = bounty { $bounty }
army-rule-bonus = An army adds { $percent }% to its members' damage.
army-rule-kill-order = An ordinary blow falls on one unit at a time, in this order: { $order }.
army-rule-spread = Every blow is spread over all units.
army-rule-limit = The kingdom falls after round { $limit }.
# Offered names, with spaces between them.
army-squad-names = Foxes Owls Badgers Ravens Otters Hares Boars Wasps Stags Lynxes Herons Moles Adders Rooks Hounds Bears Larks Rams Pikes Wolves Kites Elks Stoats Swifts
army-army-names = Host Legion Guard Vanguard Phalanx Cohort Column Banner

## Forms

army-form-recruit = Recruit a squad
army-form-merge = Merge into an army
army-form-name = Name:
army-form-cancel = Cancel
army-form-members = Members: { $members }
army-form-cost = Cost { $cost }, coins left { $left }
army-form-damage = Damage { $before } → { $after }
army-form-how = Type a count or use ← →. ← from 0 takes all you can pay for.
army-doom = This attack loses the war
army-doom-think = Think again
army-doom-attack = Attack all the same

## The forecast

army-forecast = If you attack now
army-forecast-deal = You deal { $damage }.
army-forecast-poison = Poison deals { $damage }.
army-forecast-left = The monster has { $health } left.
army-forecast-slain = { $name } dies.
army-forecast-healing = Healers restore { $amount }.
army-forecast-nobody = Nobody dies.
army-forecast-fallen = You lose: { $units }.
army-forecast-wiped-out = Every unit dies, and the war is lost.
army-forecast-too-late = Time runs out, and the kingdom falls.

## Events

army-element-chosen = Your element: { $name }.
army-recruited = Squad { $name } gains { $units }, for { $cost } { $cost ->
        [one] coin
       *[other] coins
    }.
army-merged = Army { $name } is formed of { $members }. Your damage is { $damage }.
army-regrouped = The troops regroup. Your damage is { $damage }.
army-army-disbanded = Army { $name } is disbanded, and its members take its place.
army-squad-disbanded = Squad { $name } goes home, refunding { $refund } { $refund ->
        [one] coin
       *[other] coins
    }.
army-potion-drunk = The potion restores { $amount } health.
army-lightning-cast = Lightning deals { $damage }, leaving the monster { $health }.
army-undone-element = Taken back: the choice of { $name }.
army-undone-recruit = Taken back: recruiting { $units } into squad { $name }.
army-undone-merge = Taken back: the merge into army { $name }.
army-undone-disband = Taken back: disbanding { $name }.
army-undone-regroup = Taken back: the regrouping.
army-undone-potion = Taken back: the potion.
army-undone-lightning = Taken back: the lightning.
army-attacked = Your troops deal { $damage }.
army-poisoned = Poison deals { $damage }.
army-slain = { $name } is slain!{ $bounty ->
        [0] { "" }
       *[other] { " " }Bounty: { $bounty }.
    }
army-appeared = { $name } comes, with { $health } health.
army-healed = Healers restore { $amount }.
army-struck = { $name } strikes for { $damage }.
army-struck-super = { $name } deals a super strike of { $damage }.
army-fell = Fallen in { $name }: { $units }.
army-round-began = Round { $round }.{ $income ->
        [0] { "" }
       *[other] { " " }Income: { $income }.
    }
army-super-announced = { $name } readies a super strike: { $damage }, over all units!
army-won = Victory!
army-wiped-out = Your last unit has fallen.
army-kingdom-fell = Time has run out, and the kingdom falls.

## Refusals

army-element-first = Choose an element first: { $elements }.
army-element-fixed = The element has been chosen already.
army-no-elements = This scenario has no elements.
army-too-few-coins = Too few coins: that costs { $cost }, and you have { $coins }.
army-bad-name = A name has 1 to { $limit } characters, with no double quotes or control characters.
army-name-in-use = The name { $name } is in use.
army-unknown-name = No squad or army is called { $name }.
army-empty-squad = A squad cannot be empty: recruit at least one unit.
army-too-many-units = Too many units: the limit is { $limit }.
army-no-such-unit = This scenario has no { $kind } for sale.
army-one-squad = There is one new squad a round, and this round's is { $name }.
army-recruiting-closed = This round's squad has been merged or disbanded, so nobody can join it.
army-too-few-members = A merge needs two or more squads or armies.
army-repeated-member = { $name } is named twice.
army-different-parents = { $first } and { $second } have different parents, so they cannot merge.
army-too-deep = Armies may nest only { $limit } deep.
army-nothing-to-regroup = Regrouping would add no damage.
army-cannot-nest = Those cannot stand outermost. Name each once, leave two or more for the core, and keep within the depth that armies may have.
army-no-disbanding = This scenario does not allow disbanding.
army-last-squad = The last squad cannot go home.
army-no-potion = This scenario has no potion.
army-no-lightning = This scenario has no lightning.
army-no-troops = You have no troops. Recruit a squad first.
army-nothing-to-undo = There is no order to take back in this round.

## Hints

army-hint = Hint: { $steps }. That way wins in round { $rounds }, with { $survivors } { $survivors ->
        [one] survivor
       *[other] survivors
    }.
army-hint-unsure = Hint: { $steps }. That looks best, but the end of the war is further than the planner can see.
army-hint-none = The planner finds no way to win from here, though it does not try every one.
army-hint-undo = The planner finds no way to win from here. Undo this round's orders and ask again.
army-step-element = choose { $name }
army-step-recruit = recruit { $units }
army-step-disband = disband { $name }
army-step-regroup = regroup
army-step-potion = potion
army-step-lightning = lightning
army-step-attack = attack

## The position in sentences

army-look-elements = Choose an element with: element NAME
army-difficulty = Difficulty
army-look-monster = { $name }, monster { $number } of { $count }, health { $health } of { $full }
army-look-army = Army { $name }: damage { $damage }; { $summary }.
army-look-squad = Squad { $name }: damage { $damage }; { $platoons }.
army-look-platoon = { $name } ×{ $count }, health { $health } of { $full }
army-look-inside = It is in army { $name }.

## The ending and the records

# A cause has no full stop, because the element may follow it.
army-ending-won = You freed the kingdom in round { $round }, with { $survivors } { $survivors ->
        [one] survivor
       *[other] survivors
    }
army-ending-wiped-out = { $name } killed your last unit in round { $round }
army-ending-too-late = Time ran out after round { $round }, with { $name } still alive
army-ending-resigned = You gave up in round { $round }, facing { $name }
army-ending-element = { $cause } (element: { $element }).
army-ending-tally = Monsters slain: { $slain } of { $count }. { $name } has { $health } health left.
army-par-beaten = You have beaten the planner!
army-par-met = You have matched the planner.
army-par-missed = Fewer rounds count first, and then more survivors.
figure-army-rounds = { $value } { $value ->
        [one] round
       *[other] rounds
    }
figure-army-slain = { $value } { $value ->
        [one] monster
       *[other] monsters
    } slain
figure-army-survivors = { $value } { $value ->
        [one] survivor
       *[other] survivors
    }

## Help

army-help =
    Kill the monsters one after another. In each round, give any orders that you can pay for, and then attack. Your troops strike, poison works, healers heal, and the monster strikes back. The forecast shows all of that beforehand, exactly, and orders can be undone until you attack.
    Giants | Take the blows. Where there is a kill order, they fall first.
    Archers | Deal the damage.
    Healers | Heal only their own squad, so recruit them together with giants.
    Warlocks | Add a dose of poison every round: 5×4 deals 5 in each of 4 rounds. Doses stack, but get no army bonus.
    Squads | All units bought in one round form one squad.
    Armies | Mark two or more with the same parent and merge them. Each army adds a bonus, and bonuses nest. Regroup builds such a tree for you, with the strongest deepest.
    Disbanding | An army's members take its place. A squad goes home, for half its price scaled by its health.
    Super strike | It is announced a round ahead and spread over all units, so it kills the frail and the wounded. A potion is spread in the same way.
    Par | The best that the planner found: the fewest rounds, then the most survivors. It can be beaten.
army-help-glyphs =
    In the tree | −12 is the health that the coming round takes, and †2 the units that it kills. Left and right fold an army.
army-help-mouse =
    Point | at a platoon to see its health now and after the round; stripes show what the round will take
    Click | a banner to mark it, and − to fold an army
    Drag | a banner onto another to merge them, or the list to scroll it
army-help-lines =
    element NAME | Choose an element.
    recruit NAME archer=3 giant=2 | Buy units for this round's squad: giant, healer, archer, warlock.
    merge NEW A B... | Put squads or armies under a new army.
    regroup | Rebuild the armies with the strongest squads deepest.
    disband NAME | Dissolve an army, or send a squad home.
    potion | Buy healing, spread over all units.
    lightning | Buy a bolt that hurts the monster at once.
    attack | End the round.
    undo | Take back the last order of this round.
    hint | Ask the planner for this round's orders.

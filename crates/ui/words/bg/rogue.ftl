## Commands

command-explore = Проучване
command-fight = Бой
command-take = Вземи
command-drink = Изпий
command-wait = Чакай
command-descend = Слез
command-ascend = Качи се
command-door = Отвори или затвори врата
command-pick = Отключи
command-train = Тренировка
command-go-to = Иди до…
command-examine = Оглед
command-character = Герой
command-bestiary = Бестиарий
rogue-to-stairs = Към стълбите
rogue-open-door = Отвори вратата
rogue-to-find = Към находката
rogue-to-chest = Към сандъка
rogue-close-door = Затвори вратата
rogue-look-next = Следващото
rogue-look-go = Иди там
rogue-look-done = Готово
rogue-leave-it = Остави
rogue-train-about = Налични тренировки: { $count }. Те не отнемат ход.

## The screen

rogue-hero = Герой
rogue-floor = Етаж { $floor } от { $floors }
rogue-turn = ход { $turn }
rogue-difficulty = трудност: { $difficulty }
rogue-panel-level = ниво { $level }
rogue-panel-health = Здраве
rogue-panel-enemies = Врагове
rogue-panel-more = и още { $count }
rogue-panel-potions = Отвари { $count }/{ $room }
rogue-panel-picks = шперцове { $count }
rogue-figure-hit = точност
rogue-figure-damage = щети
rogue-figure-dodge = отбягване
rogue-figure-defence = защита
rogue-figure-level-healing = лекуване на ниво
rogue-sheet-healing = Новото ниво лекува с { $amount }.
rogue-figure-picking = отключване
rogue-poisoned = отрова: −{ $damage }, още { $turns } { $turns ->
        [one] ход
       *[other] хода
    }
rogue-chilled = студ: −{ $penalty }%, още { $turns } { $turns ->
        [one] ход
       *[other] хода
    }
rogue-effect = { $potion }: { $turns } { $turns ->
        [one] ход
       *[other] хода
    }
rogue-sheet-health = Здраве: { $health } от { $most }.
rogue-sheet-level = Ниво { $level }, опит до следващото: { $progress } от { $price }. Неизразходван опит: { $unspent }.
rogue-sheet-counts = Отвари: { $potions } от { $room }. Шперцове: { $picks }.
rogue-sheet-coins = Монети: { $coins }.

## Places

rogue-position = Вие сте на ред { $row }, колона { $column }; север е up.
rogue-ways = Може да се върви { $ways }.
rogue-tile-unseen = Непроучено
rogue-tile-wall = Стена
rogue-tile-floor = Под
rogue-tile-closed-door = Затворена врата
rogue-tile-open-door = Отворена врата
rogue-tile-stairs-up = Стълби нагоре
rogue-tile-stairs-down = Стълби надолу
rogue-a-door = Врата
rogue-door-about = Затворената врата спира погледа, изстрелите, шума и някои зверове.
rogue-below = Долу най-вече: { $kind }.
rogue-last-stairs = Водят към последния етаж и към победата.
rogue-a-chest = Сандък
rogue-chest = Сандък, ключалка { $lock }
rogue-chest-opens = { $chance }% се отваря
rogue-chest-stays = { $chance }% нищо не става
rogue-chest-breaks = { $chance }% шперцът се чупи
rogue-chest-holds-weapon = Вътре дрънчи оръжие.
rogue-chest-holds-gear = Вътре има снаряжение.
rogue-chest-holds-potion = Вътре се плиска отвара.
rogue-chest-holds-lockpicks = Вътре тракат шперцове.
rogue-chest-precious = От него лъха магия.
rogue-chest-coins = Има и { $coins } { $coins ->
        [one] монета
       *[other] монети
    }.
rogue-chest-picks = Вашите шперцове: { $picks }.
rogue-chest-noisy = Всеки опит буди враговете.

## Items

rogue-item-weapon = оръжие, щети { $damage }
rogue-item-gear = { $slot }, защита { $defence }
rogue-item-lockpicks = { $count } { $count ->
        [one] шперц
       *[other] шперца
    }
rogue-against = { $kind } ×{ $multiplier }
rogue-favoured-here = този етаж
rogue-favoured-below = долния етаж
rogue-rating-better = по-добро
rogue-rating-trade-off = с плюсове и минуси
rogue-rating-no-room = няма място
rogue-rating-no-better = не е по-добро
rogue-weapon-weak = Лош избор на оръжие: { $weapon }, { $against }.
rogue-replaces = Заменя: { $item }
rogue-loses-strength = Губите: { $what }
rogue-loses-weakness = Отпада слабост: { $what }
rogue-potion-duration = за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }
rogue-potion-cures = лекува отрова и студ
rogue-potion-reveals = разкрива етажа и предметите
rogue-potion-stuns = зашеметява всички наоколо за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }
rogue-potion-burns = { $damage } щети на всички наоколо
rogue-power = { $power ->
        [life_steal] лекува с { $amount }% от нанесените щети
        [feast] +{ $amount } здраве за убийство
        [knock_back] { $amount }% да отблъсне
        [stun] { $amount }% да зашемети
        [ambush] +{ $amount }% срещу спящи и зашеметени
        [pierce] пробива { $amount } защита
        [thorns] шиповете връщат { $amount } щети
        [stealth] потайност +{ $amount }
        [sight] видимост +{ $amount }
        [potion_room] места за отвари +{ $amount }
        [cleave] удря всички до вас
        [poison_immunity] пази от отрова
        [chill_immunity] пази от студ
        [theft_immunity] пази от крадци
       *[silent_picking] безшумно отключване
    }

## Enemies

rogue-activity-sleeping = спи
rogue-activity-unaware = не вижда
rogue-activity-guarding = пази
rogue-activity-hunting = напада
rogue-activity-raging = беснее
rogue-activity-aiming = се цели
rogue-activity-reloading = зарежда
rogue-activity-resting = се бави
rogue-activity-fleeing = бяга
rogue-activity-winding-up = ЗАМАХВА
rogue-activity-stunned = в несвяст
rogue-enemy-state = здраве { $health } от { $most }, { $doing }
rogue-enemy-boss = бос
rogue-enemy-loot = Откраднато: { $item }.
rogue-enemy-conjured = Не дава опит.
rogue-enemy-remembered = За последно е видян тук. Маршрутите го заобикалят.
rogue-preview-hero = вие: { $chance }%, щети { $damage }
rogue-preview-enemy = врагът: { $chance }%, щети { $damage }
rogue-preview-heavy = тежък удар { $damage }
rogue-preview-rage = в ярост { $damage }
rogue-preview-burst = взрив при смърт: { $damage }
rogue-preview-turns-to-die = може да убие за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }
rogue-preview-harmless = не може да ви нарани
rogue-behaviour-sentry = Не мърда от мястото си.
rogue-behaviour-sleeps = Спи; докато сте наблизо, се буди с шанс { $chance }% на ход.
rogue-behaviour-pack = Вика глутницата; +{ $bonus } щети за всеки от нея до вас, най-много двама.
rogue-behaviour-shoots = Стреля по права линия до { $range } клетки.
rogue-behaviour-flees = Бяга под { $below }% здраве.
rogue-behaviour-steals = Краде отвара и бяга. Убийте крадеца, за да си я върнете.
rogue-behaviour-splits = Дели се от несмъртоносен удар.
rogue-behaviour-heals = Лекува другите с { $amount }, общо { $times } { $times ->
        [one] път
       *[other] пъти
    }.
rogue-behaviour-summons = Призовава (до { $times }): { $enemy }.
rogue-behaviour-poisons = Трови: по { $damage } на ход за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }.
rogue-behaviour-chills = Смразява: −{ $penalty }% точност и отбягване за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }.
rogue-behaviour-winds-up = Замахва за тежък удар: отдръпнете се.
rogue-behaviour-cannot-open-doors = Не може да отваря врати.
rogue-behaviour-swift = Прави по две крачки на ход.
rogue-behaviour-slow = Действа през ход.
rogue-behaviour-regenerates = Възстановява по { $amount } здраве на ход. Нанесените щети не ви лекуват.
rogue-behaviour-drains = Лекува се с нанесените щети.
rogue-behaviour-bursts = При смърт избухва: { $damage } щети на всички до него.
rogue-behaviour-erratic = Мята се хаотично.
rogue-behaviour-enrages = Побеснява под { $below }% здраве: +{ $bonus } щети.
rogue-behaviour-guards = Запречва стълбите, докато живее.
rogue-bestiary-about = Срещнати видове врагове: { $met } от { $all }.
rogue-bestiary-kills = убити: { $kills }
rogue-bestiary-health = Здраве { $health }
rogue-bestiary-experience = опит { $experience }
rogue-bestiary-preview = Ако се срещнете сега

## The log

rogue-goal = Стигнете до етаж { $floors }. Чакането не лекува.
rogue-sighted = Пред вас: { $names }.
rogue-glimpsed = Мярва се и изчезва от поглед: { $names }.
rogue-discovered = Забелязвате: { $names }.
rogue-waited = Изчаквате.
rogue-opened-door = Отваряте вратата.
rogue-closed-door = Затваряте вратата.
rogue-door-opens = Отваря се врата.
rogue-took = Вземате: { $item }.
rogue-took-elixir = Вземате: { $item }. Ефектът е траен, затова пийте веднага.
rogue-dropped = Вече на пода: { $item }.
rogue-drank = Изпивате: { $item }.
rogue-drank-healed = Изпивате: { $item }. Здраве { $healed }.
rogue-drank-changes = Действие: { $changes }.
rogue-wore-off = Действието свърши: { $item }.
rogue-cured = Излекувате се.
rogue-revealed = Разкрива ви се картата на етажа.
rogue-picked-opened = Сандъкът се отваря ({ $chance }%).
rogue-picked-held = Ключалката не поддава ({ $chance }%).
rogue-picked-broke = Шперцът се чупи ({ $chance }%).
rogue-noise = Шумът се чува на { $steps } { $steps ->
        [one] крачка
       *[other] крачки
    }.
rogue-coins-found = Намирате { $coins } { $coins ->
        [one] монета
       *[other] монети
    }.
rogue-level-gained = Достигате ниво { $level } и можете да тренирате.
rogue-trained = { $stat } { $from } → { $to } срещу { $price } опит.
rogue-hit = { $enemy } понася от вас { $damage } щети.
rogue-missed = { $enemy } избягва удара ви (шансът беше { $chance }%).
rogue-blow-roll = зар { $roll }
rogue-blow-enchanted = { $weapon }: { $against }
rogue-blow-defence = защита { $defence }
rogue-blow-ambush = изненада ×{ $multiplier }
rogue-enemy-hit = { $style ->
        [shot] { $enemy } ви прострелва: { $damage } щети.
        [heavy] { $enemy } стоварва удар върху вас: { $damage } щети.
       *[melee] { $enemy } ви удря: { $damage } щети.
    }
rogue-enemy-missed = { $style ->
        [shot] { $enemy } стреля и не улучва (шансът беше { $chance }%).
       *[melee] { $enemy } не ви улучва (шансът беше { $chance }%).
    }
rogue-hurt = { $harm ->
        [poison] Отровата ви нанася { $damage } щети.
       *[burst] Взривът ви нанася { $damage } щети.
    }
rogue-enemy-hurt = { $harm ->
        [thorns] { $enemy } понася { $damage } щети от шиповете.
        [potion] { $enemy } гори: { $damage } щети.
       *[burst] { $enemy } понася { $damage } щети от взрива.
    }
rogue-killed = { $experience ->
        [0] { $enemy } загива.
       *[other] { $enemy } загива: +{ $experience } опит.
    }
rogue-regained = Възстановявате { $amount } здраве.
rogue-stunned = { $enemy } застива за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }.
rogue-knocked-back = { $enemy } отхвърча назад.
rogue-woke = { $enemy } се събужда.
rogue-wound-up = { $enemy } замахва за тежък удар. Отдръпнете се!
rogue-whiffed = { $enemy } удря празното място.
rogue-stole = { $enemy } краде и бяга: { $item }.
rogue-split = { $enemy } се разделя на две.
rogue-enemy-healed = { $enemy } възстановява { $amount } здраве.
rogue-summoned = { $enemy } призовава: { $summoned }.
rogue-enraged = { $enemy } изпада в ярост.
rogue-burst = { $enemy } избухва.
rogue-poisoned-now = Отровени сте: по { $damage } на ход за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }.
rogue-chilled-now = Сковава ви студ: −{ $penalty }% точност и отбягване за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }.
rogue-warmed = Студът ви отпуска.
rogue-stairs-unbarred = Пътят надолу е свободен.
rogue-died = Загивате.
rogue-won = Стигнахте последния етаж. Победа!
rogue-stop = Спирате.
rogue-left-behind = На етажа остава: { $names }.
rogue-stop-hurt = Спирате: ранени сте.
rogue-stop-enemy-appeared = Спирате: появява се враг.
rogue-stop-threatened = Спирате: заплашва ви враг.
rogue-stop-odds-changed = Спирате: шансовете се промениха.
rogue-stop-target-changed = Спирате: сега друг враг е по-близо.
rogue-stop-discovered = Спирате заради находката.
rogue-stop-arrived = Пристигнахте.
rogue-stop-explored = Спирате: всичко е проучено.
rogue-stop-blocked = Спирате: пътят е препречен.
rogue-stop-lost-sight = Спирате: врагът се скри.
rogue-stop-far-enough = Спирате след дълъг път.

## Why not

rogue-refusal-wall = На пътя има стена.
rogue-refusal-chest = На пътя има сандък. Може да го отключите.
rogue-refusal-nothing-here = Тук няма какво да вземете.
rogue-refusal-no-room = Не можете да носите повече от { $room } { $room ->
        [one] отвара
       *[other] отвари
    }.
rogue-refusal-no-such-potion = Нямате отвара с такъв номер.
rogue-refusal-no-closed-door = Там няма затворена врата.
rogue-refusal-no-open-door = Там няма отворена врата.
rogue-refusal-occupied = На прага има нещо.
rogue-refusal-no-chest = Там няма сандък.
rogue-refusal-no-lockpicks = Нямате шперцове.
rogue-refusal-no-stairs-down = Тук няма стълби надолу.
rogue-refusal-no-stairs-up = Тук няма стълби нагоре.
rogue-refusal-stairs-barred = Стълбите са запречени, докато пазачът им е жив.
rogue-refusal-no-training = За тренировка ви трябва ново ниво.
rogue-refusal-untrainable = Тази характеристика не може да се тренира.
rogue-refusal-explored = Няма какво повече да се проучва.
rogue-refusal-no-enemy = Не се виждат врагове.
rogue-refusal-unseen = Не сте виждали това място.
rogue-refusal-no-route = Не знаете път дотам.
rogue-refusal-enemy-in-the-way = На пътя стои враг.
rogue-refusal-already-there = Вече сте там.
rogue-warning-chased = Преследва ви враг. Бийте се или изберете накъде да бягате.
rogue-warning-heavy = Идва тежък удар. Отдръпнете се или ударете с крачка към врага.
rogue-warning-deadly = Следващият удар може да ви убие. За да ударите все пак, пристъпете към врага.
rogue-no-potions = Нямате отвари.
rogue-no-places = Още няма накъде да отидете.
rogue-no-door = До вас няма врата, която да отворите или затворите.
rogue-no-stairs-seen = Още не сте намерили тези стълби.
rogue-no-such-floor = Няма такъв етаж: в подземието етажите са от 1 до { $floors }.

## The ending

rogue-end-won = { $hero } достига последния етаж на ниво { $level }, за { $turns } { $turns ->
        [one] ход
       *[other] хода
    }.
rogue-end-lost = { $hero } завършва пътя си на ниво { $level }, след { $turns } { $turns ->
        [one] ход
       *[other] хода
    }.
rogue-end-death = { $cause ->
        [heavy_blow] Смъртоносния тежък удар нанася { $killer }.
        [poison] Причина за смъртта е отрова: { $killer }.
        [burst] Причина за смъртта е взрив: { $killer }.
        [potion] Причина за смъртта е отвара: { $killer }.
       *[blow] Смъртоносния удар нанася { $killer }.
    }
rogue-advice-heavy = Една крачка встрани щеше да ви спаси от този удар.
rogue-advice-potion = На колана ви остана: { $item }.
rogue-advice-training = Остана неизползвана тренировка.
rogue-end-place = Място
rogue-end-kills = Убити: { $kills }
rogue-end-weapon = Оръжие
rogue-end-finds = Находки
rogue-end-other = Още
rogue-end-tally = отворени сандъци: { $chests }, счупени шперцове: { $picks }, изпити отвари: { $potions }
figure-deepest-floor = етаж { $value }
figure-hero-level = ниво { $value }
figure-kills = убити: { $value }

## Help

rogue-help =
    Стигнете до последния етаж. Крачка към враг е удар, а към врата я отваря. Всяко действие освен тренировката отнема ход, след който действат враговете.
    Чакането не лекува, а враговете не са безкрайни, затова подбирайте битките. Шансовете се виждат предварително.
    Носите едно оръжие и по една вещ на всяко място: вземете ли нова, оставяте старата. Стълбите подсказват кой живее долу.
    Посрещайте глутниците на прага, затваряйте вратата пред зверове и стрелци и се отдръпвайте, когато враг замахва.
rogue-help-glyphs =
    @ | вие; буквите са врагове
    + / | затворена врата, отворена врата
    < > | стълби нагоре, стълби надолу
    ) [ | оръжие, снаряжение
    ! ~ | отвара, шперцове
    = & | сандък, забележително място
rogue-help-mouse =
    Посочете | клетка, за да видите пътя, враг за шансовете и вещ за сравнение
    Щракване | върху клетка отвежда там, върху съседна удря или отваря, а върху отвара я изпива
    Върху героя | взема вещ, минава по стълбите или изчаква
    Колелце | мащаб на картата
rogue-help-lines =
    left, right, up, down | крачка, удар или отваряне на врата: запад, изток, север, юг
    explore | вървете към непознатото, докато нещо се случи
    fight | приближете най-близкия враг и го ударете веднъж
    travel РЕД КОЛОНА | идете до място; look дава числата
    take | вземете предмета в краката си
    drink N | изпийте отвара, като броите от 1
    open ПОСОКА, close ПОСОКА | отворете или затворете врата
    pick ПОСОКА | опитайте да отключите сандък
    descend, ascend | слезте или се качете по стълбите
    train ПОКАЗАТЕЛ | тренирайте характеристика по краткото ѝ име
    wait | пропуснете ход

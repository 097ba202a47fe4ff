## The rules' messages. The English ones are fixed to the letter.

puzzle-moved = Вы перешли на следующую клетку.
puzzle-obstacle = Так не пройти: впереди препятствие.
puzzle-weapon-found = Найдено оружие! Урон: { $damage }
puzzle-spell-found = Найдено заклинание! Урон: { $damage }, расход маны: { $cost }
puzzle-health-found = Найдено зелье здоровья! В нём { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } здоровья.
puzzle-mana-found = Найдено зелье маны! В нём { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } маны.
puzzle-enemy-died = Враг повержен.
puzzle-hero-died = Герой погиб! Игра окончена!
puzzle-won = Вы прошли подземелье. Поздравляем!
puzzle-endless-fight = Этот бой не кончится никогда: никто не может победить.

## The log of a screen

puzzle-log-weapon = { $name }: урон оружия { $from } → { $to }.
puzzle-log-spell = { $name }: урон заклинания { $from } → { $to }.
puzzle-log-dear-spell = { $name }: урон заклинания { $from } → { $to }, но на него не хватает маны.
puzzle-log-health = Зелье здоровья: здоровье +{ $points }{ $wasted ->
        [0] { "" }
       *[other] , впустую { $wasted }
    }.
puzzle-log-mana = Зелье маны: мана +{ $points }{ $wasted ->
        [0] { "" }
       *[other] , впустую { $wasted }
    }.
puzzle-log-no-stronger = { $name }: не сильнее того, что у вас есть, и остаётся лежать.
puzzle-log-wasted = { $name }: пропадает впустую.
puzzle-log-won = { $name } погибает. Цена боя: здоровье { $health }{ $mana ->
        [0] { "" }
       *[other] , мана { $mana }
    }.
puzzle-log-lost = { $name } убивает вас.

## Travel, undo and hints

puzzle-introduction = Дойдите до выхода, сохранив побольше здоровья. Враги и находки идут по очереди, на какую бы клетку вы ни ступили.
puzzle-undone = Последний ход отменён.
puzzle-restarted = Уровень начат заново.
puzzle-nothing-to-undo = Отменять нечего.
puzzle-already-there = Вы уже здесь.
puzzle-no-way = Туда нет пути в обход находок, врагов и выхода.
puzzle-no-author-options = В головоломке нельзя выбрать этаж или получить предметы.
puzzle-hint-go = Следующая цель: { $place }. Первый шаг — { $step }.
puzzle-hint-best = Так у выхода здоровье будет { $health }, а больше отсюда не сберечь.
puzzle-hint-short = Так у выхода здоровье будет { $health }. Чтобы было { $best }, отмените ходы.
puzzle-hint-unproved = Так у выхода здоровье будет { $health }. Возможно, есть путь лучше.
puzzle-hint-undo = Уровень уже не пройти. Чтобы это исправить, отмените { $undos } { $undos ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
puzzle-hint-doomed = Уровень уже не пройти. Поиск не успел выяснить, насколько нужно вернуться.
puzzle-hint-hopeless = Этот уровень не пройти даже с начала, так что отмена ходов не поможет.
puzzle-hint-unknown = Поиск исчерпал свой лимит и ничего не доказал.

## The screen

command-puzzle-aim = Цель
command-puzzle-restart = Заново
command-puzzle-briefing = Сведения
puzzle-go = Идти к цели
puzzle-best = Лучший итог: { $best }
puzzle-best-possible = При лучшей игре здоровье у выхода — { $best }.
puzzle-hero = Герой
puzzle-health = Здоровье
puzzle-mana = Мана
puzzle-unarmed = Ни оружия, ни заклинания
puzzle-enemies = Враги
puzzle-enemies-legend = здоровье/удар   цена
puzzle-enemies-card-legend = внизу: здоровье/удар · в углу: цена
puzzle-treasures = Находки
puzzle-treasures-legend = сила   даст
puzzle-treasures-card-legend = внизу: сила · в углу: прибавка
puzzle-more = и ещё { $count }
puzzle-now = сейчас: { $effect }
puzzle-enemy = Враг
puzzle-weapon = Оружие
puzzle-spell = Заклинание
puzzle-health-potion = Зелье здоровья
puzzle-mana-potion = Зелье маны
puzzle-treasure = Находка
puzzle-enemy-about = здоровье { $health }, удар { $damage }
puzzle-caster-about = здоровье { $health }, заклинание { $spell } ({ $casts } { $casts ->
        [few] раза
       *[other] раз
    }), потом удар { $damage }
puzzle-weapon-about = оружие, урон { $damage }
puzzle-spell-about = заклинание, урон { $damage }, расход маны { $cost }
puzzle-spell-figures = { $damage } (мана { $cost })
puzzle-health-about = здоровье до +{ $points }
puzzle-mana-about = мана до +{ $points }
puzzle-cost-fatal = смерть
puzzle-cost-endless = ничья
puzzle-fight-cost = Цена боя: здоровье { $health }{ $mana ->
        [0] { "" }
       *[other] , мана { $mana }
    }
puzzle-fight-fatal = Бой сейчас смертелен
puzzle-fight-endless = Бой сейчас никому не выиграть
puzzle-fight-none = Врагов не осталось
puzzle-gain-weapon = Находка: урон оружия { $from } → { $to }
puzzle-too-dear = дорого
puzzle-gain-dear-spell = Находка: заклинание, на которое нет маны
puzzle-gain-spell = Находка: урон заклинания { $from } → { $to }
puzzle-gain-health = Находка: здоровье +{ $points }{ $wasted ->
        [0] { "" }
       *[other] , впустую { $wasted }
    }
puzzle-gain-mana = Находка: мана +{ $points }{ $wasted ->
        [0] { "" }
       *[other] , впустую { $wasted }
    }
puzzle-gain-nothing = Находка сейчас ничего не даст
puzzle-gain-unknown = Находка: неизвестно что
puzzle-gain-none = Находок не осталось

## The position in sentences

puzzle-standing = Здоровье { $health }, мана { $mana }, строка { $row }, столбец { $column }. Пути: { $ways }.
puzzle-no-ways = нет
puzzle-way-left = влево
puzzle-way-right = вправо
puzzle-way-up = вверх
puzzle-way-down = вниз
puzzle-cell-treasure = находка
puzzle-cell-enemy = враг
puzzle-cell-exit = выход
puzzle-map = Карта
puzzle-within-reach = Куда можно дойти

## The ending and the book

puzzle-ending-won = Здоровье у выхода: { $health }.
puzzle-ending-best = Лучше сыграть невозможно.
puzzle-ending-lost = Вы проиграли бой, противник — { $name } ({ $about }).
puzzle-ending-trapped = Вас погубила находка.
puzzle-ending-resigned = Вы сдались, имея { $health } здоровья.
puzzle-ending-tally = Побед: { $fights }. Находок: { $treasures }. Отмен: { $undos }.
puzzle-take-back = Отменить последний ход
puzzle-what-went-wrong = Узнать, насколько нужно вернуться
puzzle-next-level = Следующий уровень: { $name }
puzzle-book = Сборник уровней
puzzle-book-tally = Пройдено: { $solved } из { $all }. С лучшим здоровьем: { $mastered }.
puzzle-book-solved = пройден, { $health } из { $best }
puzzle-book-mastered = ✓ максимум, { $health }

## The solver

puzzle-solve-best = Уровень проходим. При лучшей игре здоровье у выхода — { $health }, и доказано, что больше не бывает.
puzzle-solve-unproved = Уровень проходим, здоровье у выхода — { $health }. Лимит поиска исчерпан, и лучший ли это итог, не доказано; лимит задаёт --budget.
puzzle-solve-moves = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }: { $moves }
puzzle-solve-unwinnable = Уровень непроходим: живым до выхода не добраться.
puzzle-solve-unknown = Неизвестно. Лимит поиска исчерпан, и ничего не доказано; лимит задаёт --budget.

## Faults in a level

puzzle-fault-cell = «{ $cell }» — не клетка. Карта состоит из S (старт), # (препятствие), . (путь), T (находка), E (враг) и G (выход).
puzzle-fault-no-start = На карте нет старта: нужна одна клетка S.
puzzle-fault-second-start = Это второй старт: клетка S должна быть одна.
puzzle-fault-no-exit = На карте нет выхода: нужна клетка G.
puzzle-fault-few-enemies = Клеток E на карте: { $cells }, а врагов в списке enemies только { $entries }.
puzzle-fault-few-treasures = Клеток T на карте: { $cells }, а находок в списке treasures только { $entries }.
puzzle-fault-unwinnable = Этот уровень непроходим: живым до выхода не добраться.
puzzle-fault-best-health = В best_health указано { $stated }, а лучшая найденная игра даёт { $found }.

## Help

puzzle-help =
    Дойдите до выхода, сохранив побольше здоровья. Случайностей нет.
    Любая клетка с врагом — это бой со следующим врагом из очереди, любая клетка с кладом — следующая находка. Вся задача в порядке.
    Вы бьёте первым, затем враг, и так до гибели одного из вас. Если заклинание сильнее оружия и маны хватает, удар наносится им; придержать его нельзя.
    Оружие и заклинание заменяют только более слабые. Зелье выпивается сразу, а излишек пропадает.
    Цена и польза указаны для героя, каков он сейчас, поэтому для ближайших они точны.
puzzle-help-glyphs =
    G — выход, E — враг, T — находка.
    Запись 80/25×2→5 значит: у врага 80 здоровья, он дважды колдует с уроном 25, потом бьёт с уроном 5.
puzzle-help-mouse =
    Наведите | на клетку — увидите путь и его точную цену, на карточку — её числа
    Щелчок | по клетке — идти туда
puzzle-help-lines =
    left, right, up, down | шаг влево, вправо, вверх, вниз
    travel СТРОКА СТОЛБЕЦ | дойти до клетки в обход находок и врагов
    undo | отменить последний шаг или переход
    restart | начать уровень заново
    hint | узнать следующую цель или сколько ходов отменить

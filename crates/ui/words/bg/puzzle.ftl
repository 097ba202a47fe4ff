## The rules' messages. The English ones are fixed to the letter.

puzzle-moved = Преминахте успешно на следващата позиция.
puzzle-obstacle = Грешен ход. Там има препятствие и не можете да минете.
puzzle-weapon-found = Намерено е оръжие! Щети: { $damage }
puzzle-spell-found = Намерена е магия! Щети: { $damage }, цена в мана: { $cost }
puzzle-health-found = Намерена е отвара за здраве! В нея има { $points } { $points ->
        [one] точка
       *[other] точки
    } здраве.
puzzle-mana-found = Намерена е отвара за мана! В нея има { $points } { $points ->
        [one] точка
       *[other] точки
    } мана.
puzzle-enemy-died = Врагът е победен.
puzzle-hero-died = Героят загина! Край на играта!
puzzle-won = Преминахте успешно през подземието. Поздравления!
puzzle-endless-fight = Тази битка никога няма да свърши: никой не може да победи.

## The log of a screen

puzzle-log-weapon = { $name }: щети с оръжие { $from } → { $to }.
puzzle-log-spell = { $name }: щети с магия { $from } → { $to }.
puzzle-log-dear-spell = { $name }: щети с магия { $from } → { $to }, но нямате мана за нея.
puzzle-log-health = Отвара за здраве: +{ $points } здраве{ $wasted ->
        [0] { "" }
       *[other] , { $wasted } на вятъра
    }.
puzzle-log-mana = Отвара за мана: +{ $points } мана{ $wasted ->
        [0] { "" }
       *[other] , { $wasted } на вятъра
    }.
puzzle-log-no-stronger = { $name }: не превъзхожда това, което имате, и остава на земята.
puzzle-log-wasted = { $name }: отива на вятъра.
puzzle-log-won = { $name } загива. Цена на битката: { $health } здраве{ $mana ->
        [0] { "" }
       *[other] , { $mana } мана
    }.
puzzle-log-lost = { $name } ви убива.

## Travel, undo and hints

puzzle-introduction = Стигнете до изхода с възможно най-много здраве. Враговете и находките идват по реда на опашките си, на която и клетка да стъпите.
puzzle-undone = Последният ход е отменен.
puzzle-restarted = Нивото започва отначало.
puzzle-nothing-to-undo = Няма какво да се отмени.
puzzle-already-there = Вече сте там.
puzzle-no-way = Дотам няма път, който да заобикаля находките, враговете и изхода.
puzzle-no-author-options = В главоблъсканицата не може да се избира етаж или да се дават предмети.
puzzle-hint-go = Следваща цел: { $place }. Първата стъпка е { $step }.
puzzle-hint-best = Така на изхода здравето ще е { $health }, а повече оттук не може да се запази.
puzzle-hint-short = Така на изхода здравето ще е { $health }. За да е { $best }, отменете ходове.
puzzle-hint-unproved = Така на изхода здравето ще е { $health }. Може да има и по-добър път.
puzzle-hint-undo = Нивото вече не може да се спечели. За да го поправите, отменете { $undos } { $undos ->
        [one] ход
       *[other] хода
    }.
puzzle-hint-doomed = Нивото вече не може да се спечели. Търсенето не успя да открие докъде да се върнете.
puzzle-hint-hopeless = Това ниво не може да се спечели дори от началото, така че отмяната няма да помогне.
puzzle-hint-unknown = Търсенето изчерпа лимита си, без да докаже нищо.

## The screen

command-puzzle-aim = Цел
command-puzzle-restart = Отначало
command-puzzle-briefing = Сведения
puzzle-go = Към целта
puzzle-best = Най-добър резултат: { $best }
puzzle-best-possible = При най-добра игра здравето на изхода е { $best }.
puzzle-hero = Герой
puzzle-health = Здраве
puzzle-mana = Мана
puzzle-unarmed = Без оръжие и без магия
puzzle-enemies = Врагове
puzzle-enemies-legend = здраве/удар   цена
puzzle-enemies-card-legend = долу: здраве/удар · в ъгъла: цена
puzzle-treasures = Находки
puzzle-treasures-legend = сила   дава
puzzle-treasures-card-legend = долу: сила · в ъгъла: прираст
puzzle-more = и още { $count }
puzzle-now = сега: { $effect }
puzzle-enemy = Враг
puzzle-weapon = Оръжие
puzzle-spell = Магия
puzzle-health-potion = Отвара за здраве
puzzle-mana-potion = Отвара за мана
puzzle-treasure = Находка
puzzle-enemy-about = здраве { $health }, удар { $damage }
puzzle-caster-about = здраве { $health }, магия { $spell } ({ $casts } { $casts ->
        [one] път
       *[other] пъти
    }), после удар { $damage }
puzzle-weapon-about = оръжие, щети { $damage }
puzzle-spell-about = магия, щети { $damage }, цена в мана { $cost }
puzzle-spell-figures = { $damage } (мана { $cost })
puzzle-health-about = до { $points } здраве
puzzle-mana-about = до { $points } мана
puzzle-cost-fatal = смърт
puzzle-cost-endless = реми
puzzle-fight-cost = Цена на битката: { $health } здраве{ $mana ->
        [0] { "" }
       *[other] , { $mana } мана
    }
puzzle-fight-fatal = Сега битката е смъртоносна
puzzle-fight-endless = Сега никой не може да спечели битката
puzzle-fight-none = Не останаха врагове
puzzle-gain-weapon = Находка: щети с оръжие { $from } → { $to }
puzzle-too-dear = скъпо
puzzle-gain-dear-spell = Находка: магия, за която няма мана
puzzle-gain-spell = Находка: щети с магия { $from } → { $to }
puzzle-gain-health = Находка: +{ $points } здраве{ $wasted ->
        [0] { "" }
       *[other] , { $wasted } на вятъра
    }
puzzle-gain-mana = Находка: +{ $points } мана{ $wasted ->
        [0] { "" }
       *[other] , { $wasted } на вятъра
    }
puzzle-gain-nothing = Находката сега няма да даде нищо
puzzle-gain-unknown = Находка: неизвестна
puzzle-gain-none = Не останаха находки

## The position in sentences

puzzle-standing = Здраве { $health }, мана { $mana }, ред { $row }, колона { $column }. Пътища: { $ways }.
puzzle-no-ways = няма
puzzle-way-left = наляво
puzzle-way-right = надясно
puzzle-way-up = нагоре
puzzle-way-down = надолу
puzzle-cell-treasure = находка
puzzle-cell-enemy = враг
puzzle-cell-exit = изход
puzzle-map = Карта
puzzle-within-reach = Докъде може да се стигне

## The ending and the book

puzzle-ending-won = Излизате с { $health } здраве.
puzzle-ending-best = По-добре не може да се изиграе.
puzzle-ending-lost = Загубихте битката с { $name } ({ $about }).
puzzle-ending-trapped = Погуби ви находка.
puzzle-ending-resigned = Предадохте се с { $health } здраве.
puzzle-ending-tally = Победи: { $fights }. Находки: { $treasures }. Отмени: { $undos }.
puzzle-take-back = Отмени последния ход
puzzle-what-went-wrong = Попитай докъде да се върнеш
puzzle-next-level = Следващо ниво: { $name }
puzzle-book = Сборник с нива
puzzle-book-tally = Решени: { $solved } от { $all }. С най-доброто здраве: { $mastered }.
puzzle-book-solved = решено, { $health } от { $best }
puzzle-book-mastered = ✓ максимум, { $health }

## The solver

puzzle-solve-best = Нивото може да се спечели. При най-добра игра здравето на изхода е { $health } и е доказано, че повече не може.
puzzle-solve-unproved = Нивото може да се спечели с { $health } здраве. Лимитът свърши, преди да се докаже, че това е най-доброто; --budget го повишава.
puzzle-solve-moves = { $count } { $count ->
        [one] ход
       *[other] хода
    }: { $moves }
puzzle-solve-unwinnable = Нивото не може да се спечели: никоя игра не стига до изхода.
puzzle-solve-unknown = Не е известно. Лимитът свърши, преди да се докаже нещо; --budget го повишава.

## Faults in a level

puzzle-fault-cell = „{ $cell }“ не е клетка. Картата се състои от S (начало), # (препятствие), . (път), T (находка), E (враг) и G (изход).
puzzle-fault-no-start = На картата няма начало: нужно е едно S.
puzzle-fault-second-start = Това е второ начало: на картата трябва да има само едно S.
puzzle-fault-no-exit = На картата няма изход: нужно е G.
puzzle-fault-few-enemies = Клетките E на картата са { $cells }, а враговете в списъка enemies са само { $entries }.
puzzle-fault-few-treasures = Клетките T на картата са { $cells }, а находките в списъка treasures са само { $entries }.
puzzle-fault-unwinnable = Това ниво не може да се спечели: никоя игра не стига до изхода.
puzzle-fault-best-health = В best_health пише { $stated }, а най-добрата намерена игра дава { $found }.

## Help

puzzle-help =
    Стигнете до изхода с възможно най-много здраве. Няма нищо случайно.
    Всяка клетка с враг е битка със следващия враг от опашката, а всяка клетка със съкровище дава следващата находка, която и клетка да изберете. Задачата е в реда.
    Удряте първи, после врагът, докато единият падне. Ако магията е по-силна от оръжието и маната стига, ударът е с нея; не можете да я пестите.
    Оръжие или магия заменя само по-слаби. Отварата се изпива веднага, а излишъкът се губи.
    Цената и ползата са за героя, какъвто е сега, затова за следващите са точни.
puzzle-help-glyphs =
    G е изходът, E е враг, а T е находка.
    Враг, записан като 80/25×2→5, има 80 здраве, прави два пъти магия с 25 щети и после удря с 5.
puzzle-help-mouse =
    Посочете | клетка, за да видите пътя и точната му цена, и карта за числата ѝ
    Щракване | върху клетка отвежда там
puzzle-help-lines =
    left, right, up, down | стъпка наляво, надясно, нагоре, надолу
    travel РЕД КОЛОНА | отиване до клетка, без да се минава през находки и врагове
    undo | отмяна на последната стъпка или преход
    restart | нивото отначало
    hint | следващата цел или колко хода да се отменят

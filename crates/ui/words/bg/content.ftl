## Faults in content files

fault-syntax = Това не е правилен TOML: { $reason }.
fault-look-alike = Този знак ({ $code }) само прилича на обикновен интервал или кавичка (") и TOML не го приема. Напишете го отново.
fault-not-utf8 = Това не е текст в UTF-8. Запишете файла с кодиране UTF-8.
fault-not-svg = Този файл не е картинка във формат SVG.
fault-is-a-save = Това е записана игра. Продължете я с: undercroft resume { $typed }
fault-no-game = Липсва ключът „game“. Той казва за кои правила е файлът, например game = "rogue". Ако това е само част, проверете файла, който я разширява.
fault-other-game = Това е съдържание за играта „{ $found }“, а трябва да е за „{ $wanted }“.
fault-unknown-key = Непознат ключ „{ $key }“. Ключовете тук са: { $known }.
fault-unknown-key-near = Непознат ключ „{ $key }“. Може би „{ $nearest }“?
fault-unknown-word = Стойността „{ $word }“ не е позволена тук. Възможностите са: { $known }.
fault-unknown-word-near = Стойността „{ $word }“ не е позволена тук. Може би „{ $nearest }“?
fault-missing-key = В тази таблица липсва ключът „{ $key }“.
fault-missing-word = { fault-missing-key } Възможностите за него са: { $known }.
fault-repeated-key = Ключът „{ $key }“ е зададен два пъти. Главните букви и интервалите не правят ключовете различни.
fault-type = Стойността на „{ $key }“ трябва да е { $expected ->
        [flag] true или false
        [integer] цяло число
        [number] число
        [formula] цяло число или формула в кавички
        [list] списък
        [table] таблица
       *[text] текст в кавички
    }.
fault-table-for-list = Стойността на „{ $key }“ трябва да е списък. В списък от таблици всяка започва с двойни скоби: [[{ $key }]].
fault-text-for-table = Стойността на „{ $key }“ трябва да е таблица във фигурни скоби, а не просто текст. Ключовете ѝ са: { $known }.
fault-range = Стойността на „{ $key }“ трябва да е от { $least } до { $most }.
fault-too-many = В „{ $key }“ има твърде много { $of ->
        [characters] знаци
       *[entries] елементи
    }: { $found }, а границата е { $limit }.
fault-too-few = В „{ $key }“ има твърде малко { $of ->
        [characters] знаци
       *[entries] елементи
    }: { $found }, а трябват поне { $limit }.
fault-value = Една от стойностите не може да се прочете: { $reason }.
fault-nested-too-deep = Таблиците и списъците са вложени по-дълбоко от границата: { $limit }.
fault-too-many-tables = Таблиците и списъците са повече от границата: { $limit }. Всяка точка в ключ се брои за таблица.
fault-too-many-values = Ключовете и стойностите са повече от границата: { $limit }.
fault-map-and-file = Задайте или „map“, или „file“, но не и двете.
fault-breaks-base = Този файл не се съгласува с вградената игра, която разширява. Следват първите грешки, които причинява в нея: променете и стойностите, посочени там. Списъкът заменя вградения, затова, за да допълните списък, повторете елементите му.
fault-extends-cycle = Тук „extends“ се затваря в цикъл: { $length ->
        [1] { $file } разширява себе си
       *[other] { $file } вече разширява този файл
    }.
fault-extends-too-deep = Веригата от „extends“ е по-дълга от границата: { $limit }.
fault-file-outside = Пътят „{ $file }“ води извън папката на този файл. Могат да се четат само файлове в нея и в подпапките ѝ.
fault-file-escape = В двойни кавички обратната наклонена черта променя буквата след нея. Запишете пътя с / или в единични кавички.
fault-file-irregular = { $file } не е обикновен файл.
fault-file-too-large = Файлът { $file } е по-голям от границата от { $limit } МиБ.
fault-files-too-large = Всички файлове на тази игра заедно надхвърлят границата от { $limit } МиБ.
fault-and-more = По-нататък има още грешки. Показани са само първите { $limit }.
fault-repeats = { $message } В тази карта има още { $repeats } { $repeats ->
        [one] такава грешка
       *[other] такива грешки
    }.
warning = предупреждение: { $message }

## Faults in the rogue's content

rogue-fault-colour = Това не е цвят. Напишете #rrggbb или една от думите: white, grey, red, orange, brown, gold, yellow, green, cyan, blue, violet, pink.
rogue-fault-dice = Тази формула се показва като едно точно число, затова не може да съдържа зарове или диапазон.
rogue-fault-floor-source = Етажът трябва да има точно един от ключовете map, file и generate.
rogue-fault-glyph = Тук трябва един видим знак, различен от # . + / < > @.
rogue-fault-narrow-glyph = { rogue-fault-glyph } Трябва да заема една колона, а емоджитата и йероглифите са по-широки.
rogue-fault-hero-below = Героят „@“ трябва да е на първия етаж. На този идва по стълбите.
rogue-fault-lacks = На картата няма „{ $symbol }“. На първия етаж трябва герой „@“, на всеки без последния — стълби надолу „>“, а на всеки без първия — стълби нагоре „<“.
rogue-fault-legend-crowded = Сандък не може да е в една клетка с враг или забележителност.
rogue-fault-legend-empty = Този запис трябва да има ключ item, enemy, chest или landmark.
rogue-fault-legend-lock = Само сандък може да има lock или coins.
rogue-fault-like-cycle = Веригата от „like“ е цикъл или е по-дълга от предела ({ $limit }).
rogue-fault-like-kind = Ключът „{ $key }“ не подхожда тук: този предмет е като „{ $like }“ и затова е от вида „{ $kind }“.
rogue-fault-missing = Липсва ключът „{ $key }“.
rogue-fault-no-health = Героят трябва да започне с поне 1 здраве.
rogue-fault-powers-duration = Отвара с powers трябва да има duration.
rogue-fault-repeated = „{ $symbol }“ може да се среща тук само веднъж.
rogue-fault-same-glyph = Враговете „{ $first }“ и „{ $second }“ могат да са на един етаж, а и двамата имат знака „{ $glyph }“.
rogue-fault-sealed = { $others ->
        [0] Етаж { $floor } е разкъсан: до това „{ $symbol }“ не може да се стигне, ако сандъците са преграда.
       *[other] Етаж { $floor } е разкъсан: до това „{ $symbol }“ и до още { $others } не може да се стигне, ако сандъците са преграда.
    }
rogue-fault-slot-taken = Мястото за този предмет у героя вече е заето.
rogue-fault-space = В ред от картата не може да има интервал. Подът се означава с „.“, а стената — с „#“.
rogue-fault-stairs-apart = Стълбите не съвпадат: тези нагоре са на ред { $up_row }, колона { $up_column } от своята карта, а тези надолу от горния етаж са на ред { $down_row }, колона { $down_column } от своята.
rogue-fault-stat-name = „{ $stat }“ не може да е кратко име на характеристика.
rogue-fault-symbol = Легендата не казва какво означава „{ $symbol }“.
rogue-fault-too-few-floors = Подземието трябва да има поне два етажа.
rogue-fault-too-many-potions = Отварите са повече, отколкото позволява max_potions ({ $limit }).
rogue-fault-too-many-things = Нещата в нарисуваните етажи и стаи общо са повече от границата: { $limit }.
rogue-fault-wrong-kind = Предметът „{ $id }“ не е от вида „{ $wanted }“.

## What the solver says of a puzzle

level-fault-best-above-most = В best_health пише { $stated }, но здравето на героя никога не надхвърля { $most }.
level-warning-unsettled = Решаващата програма не успя да установи дали нивото може да се спечели. За по-дълго търсене изпълнете solve с по-голям --budget.
level-warning-best-unproved = Решаващата програма не може бързо да докаже, че { $stated } е най-доброто здраве, затова числото не се показва на играчите.

## Faults in pictures

picture-empty = На страницата на тази картинка няма нито една видима фигура.
picture-malformed = Тази картинка не е правилен SVG: { $reason }.
picture-unsupported = Тази картинка не може да се нарисува, защото използва <{ $element }>. Превърнете всичко в обикновени контури и я запишете с вградени стилове.
picture-too-large = Тази картинка е по-голяма от границата: { $kibibytes } КиБ и { $tags } тага.
picture-too-detailed = Сегментите в тази картинка са повече от границата: { $limit }. Опростете контурите.
picture-beyond-page = Една от фигурите в тази картинка излиза далеч извън страницата.

## Commands for authors

store-no-faults = { $file }: няма грешки.
check-warnings = { $file }: { $count } { $count ->
        [one] предупреждение
       *[other] предупреждения
    }.
store-copy-written = Записан е файлът { $file }. Променете го и изпълнете: undercroft check { $typed }
difficulty-changes-nothing = В този файл няма настройки за --difficulty { $difficulty }, затова играта е същата като при нормална трудност.

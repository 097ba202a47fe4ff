## Faults in content files

fault-syntax = Ошибка в записи TOML: { $reason }.
fault-look-alike = Этот символ ({ $code }) лишь похож на обычный пробел или кавычку ("), и TOML его не принимает. Наберите его заново.
fault-not-utf8 = Это не текст в UTF-8. Сохраните файл в кодировке UTF-8.
fault-not-svg = Этот файл — не картинка SVG.
fault-is-a-save = Это сохранённая игра. Продолжить её: undercroft resume { $typed }
fault-no-game = Нет ключа «game». Он указывает, для каких правил написан файл, например game = "rogue". Если это лишь часть, проверяйте файл, который её расширяет.
fault-other-game = Это содержимое для игры «{ $found }», а нужно для «{ $wanted }».
fault-unknown-key = Неизвестный ключ «{ $key }». Здесь допустимы ключи: { $known }.
fault-unknown-key-near = Неизвестный ключ «{ $key }». Может быть, «{ $nearest }»?
fault-unknown-word = Значение «{ $word }» здесь недопустимо. Варианты: { $known }.
fault-unknown-word-near = Значение «{ $word }» здесь недопустимо. Может быть, «{ $nearest }»?
fault-missing-key = В этой таблице нет ключа «{ $key }».
fault-missing-word = { fault-missing-key } Его варианты: { $known }.
fault-repeated-key = Ключ «{ $key }» указан дважды. Регистр и пробелы не делают ключи разными.
fault-type = Значением «{ $key }» { $expected ->
        [flag] должно быть true или false
        [integer] должно быть целое число
        [number] должно быть число
        [formula] должно быть целое число или формула в кавычках
        [list] должен быть список
        [table] должна быть таблица
       *[text] должен быть текст в кавычках
    }.
fault-table-for-list = Значением «{ $key }» должен быть список. В списке таблиц каждая начинается с двойных скобок: [[{ $key }]].
fault-text-for-table = Значением «{ $key }» должна быть таблица в фигурных скобках, а не просто текст. Её ключи: { $known }.
fault-range = Значение «{ $key }» должно быть от { $least } до { $most }.
fault-too-many = В «{ $key }» слишком много { $of ->
        [characters] символов
       *[entries] элементов
    }: { $found }, а предел — { $limit }.
fault-too-few = В «{ $key }» слишком мало { $of ->
        [characters] символов
       *[entries] элементов
    }: { $found }, а нужно хотя бы { $limit }.
fault-value = Не удаётся прочитать значение: { $reason }.
fault-nested-too-deep = Вложенность таблиц и списков больше предела: { $limit }.
fault-too-many-tables = Таблиц и списков больше предела: { $limit }. Каждая точка в ключе считается таблицей.
fault-too-many-values = Ключей и значений больше предела: { $limit }.
fault-map-and-file = Укажите либо «map», либо «file», но не оба ключа.
fault-breaks-base = Этот файл не согласуется со встроенной игрой, которую он расширяет. Ниже первые из ошибок, которые он в ней вызывает: измените и названные там значения. Список заменяет встроенный, поэтому, чтобы дополнить список, повторите его элементы.
fault-extends-cycle = Здесь «extends» замыкается в цикл: { $length ->
        [1] { $file } расширяет сам себя
       *[other] { $file } уже расширяет этот файл
    }.
fault-extends-too-deep = Цепочка «extends» длиннее предела: { $limit }.
fault-file-outside = Путь «{ $file }» ведёт за пределы папки этого файла. Читать можно только файлы в ней и во вложенных папках.
fault-file-escape = В двойных кавычках обратная косая черта меняет следующую за ней букву. Запишите путь через / или в одинарных кавычках.
fault-file-irregular = { $file } — не обычный файл.
fault-file-too-large = Файл { $file } больше предела в { $limit } МиБ.
fault-files-too-large = Все файлы этой игры вместе больше предела в { $limit } МиБ.
fault-and-more = Дальше есть и другие ошибки. Показаны только первые { $limit }.
fault-repeats = { $message } На этой карте ещё { $repeats } { $repeats ->
        [one] такая ошибка
        [few] такие ошибки
       *[many] таких ошибок
    }.
warning = предупреждение: { $message }

## Faults in the rogue's content

rogue-fault-colour = Это не цвет. Напишите #rrggbb или одно из слов: white, grey, red, orange, brown, gold, yellow, green, cyan, blue, violet, pink.
rogue-fault-dice = Эта формула показывается одним точным числом, поэтому в ней не может быть костей или диапазона.
rogue-fault-floor-source = Этажу нужен ровно один из ключей map, file и generate.
rogue-fault-glyph = Здесь нужен один видимый символ, кроме # . + / < > @.
rogue-fault-narrow-glyph = { rogue-fault-glyph } Он должен занимать один столбец, а эмодзи и иероглифы шире.
rogue-fault-hero-below = Герой «@» должен стоять на первом этаже. На этот он приходит по лестнице.
rogue-fault-lacks = На карте нет «{ $symbol }». На первом этаже нужен герой «@», на всех, кроме последнего, — лестница вниз «>», на всех, кроме первого, — лестница вверх «<».
rogue-fault-legend-crowded = Сундук не может стоять в одной клетке с врагом или ориентиром.
rogue-fault-legend-empty = В этой записи нужен ключ item, enemy, chest или landmark.
rogue-fault-legend-lock = Ключи lock и coins бывают только у сундука.
rogue-fault-like-cycle = Цепочка «like» замкнута в цикл или длиннее предела ({ $limit }).
rogue-fault-like-kind = Ключ «{ $key }» здесь не подходит: этот предмет подобен «{ $like }», а значит, относится к виду «{ $kind }».
rogue-fault-missing = Не хватает ключа «{ $key }».
rogue-fault-no-health = У героя в начале должно быть здоровье не меньше 1.
rogue-fault-powers-duration = Зелью с powers нужен ключ duration.
rogue-fault-repeated = «{ $symbol }» может встречаться здесь только один раз.
rogue-fault-same-glyph = Враги «{ $first }» и «{ $second }» могут оказаться на одном этаже, и у обоих символ «{ $glyph }».
rogue-fault-sealed = { $others ->
        [0] Этаж { $floor } разорван: до этого «{ $symbol }» не дойти, если считать сундуки преградой.
       *[other] Этаж { $floor } разорван: до этого «{ $symbol }» и ещё до { $others } не дойти, если считать сундуки преградой.
    }
rogue-fault-slot-taken = Ячейка этого предмета у героя уже занята.
rogue-fault-space = Внутри строки карты не может быть пробела. Пол обозначается «.», стена — «#».
rogue-fault-stairs-apart = Лестницы не совпадают: эта лестница вверх в строке { $up_row }, столбце { $up_column } своей карты, а лестница вниз этажом выше — в строке { $down_row }, столбце { $down_column } своей.
rogue-fault-stat-name = «{ $stat }» не может быть кратким именем характеристики.
rogue-fault-symbol = В легенде не сказано, что означает «{ $symbol }».
rogue-fault-too-few-floors = В подземелье должно быть не меньше двух этажей.
rogue-fault-too-many-potions = Зелий больше, чем позволяет max_potions ({ $limit }).
rogue-fault-too-many-things = На нарисованных этажах и в комнатах вместе объектов больше предела: { $limit }.
rogue-fault-wrong-kind = Предмет «{ $id }» не относится к виду «{ $wanted }».

## What the solver says of a puzzle

level-fault-best-above-most = В best_health указано { $stated }, но здоровье героя не бывает выше { $most }.
level-warning-unsettled = Решатель не смог выяснить, можно ли пройти этот уровень. Чтобы искать дольше, запустите solve с большим --budget.
level-warning-best-unproved = Решатель не может быстро доказать, что { $stated } — лучший результат, поэтому игрокам это число не показывается.

## Faults in pictures

picture-empty = На странице этой картинки нет ни одной видимой фигуры.
picture-malformed = Эта картинка — неправильный SVG: { $reason }.
picture-unsupported = Эту картинку нельзя нарисовать: в ней используется <{ $element }>. Преобразуйте всё в простые контуры и сохраните со встроенными стилями.
picture-too-large = Эта картинка больше предела: { $kibibytes } КиБ и { $tags } тегов.
picture-too-detailed = В этой картинке сегментов больше предела: { $limit }. Упростите контуры.
picture-beyond-page = Одна из фигур этой картинки уходит далеко за край страницы.

## Commands for authors

store-no-faults = { $file }: ошибок нет.
check-warnings = { $file }: { $count } { $count ->
        [one] предупреждение
        [few] предупреждения
       *[many] предупреждений
    }.
store-copy-written = Записан файл { $file }. Измените его и запустите: undercroft check { $typed }
difficulty-changes-nothing = В этом файле нет настроек для --difficulty { $difficulty }, поэтому игра идёт так же, как на обычной сложности.

line-unknown = Въведена е непозната команда.
line-usage = Редът не е написан правилно. Трябва да е: { $usage }
line-open-quote = Има отворена кавичка без затваряща.
line-number-too-large = Числото { $number } е твърде голямо.
line-too-long = Редът е по-дълъг от допустимите { $limit } байта.
line-not-utf8 = Редът не е текст в UTF-8.

fault-map-empty = Картата е празна.
fault-map-too-large = Картата е по-голяма от допустимите { $limit }×{ $limit } клетки.
fault-map-ragged = Картата е неравна: този ред има { $found } { $found ->
        [one] клетка
       *[other] клетки
    }, а останалите — по { $expected }.

unknown-id = Няма { $kind ->
        [item] предмет
        [enemy] враг
        [trait] черта
        [slot] място за снаряжение
        [stat] характеристика
        [unit] род войска
        [element] стихия
        [room] стая
        [theme] тема
        [variable] променлива
        [game] игра
        [bot] бот
        [picture] картинка
        [boon] дар
        [command] команда
        [key] клавиш
       *[other] нищо
    } с име „{ $id }“.
unknown-id-near = { unknown-id } Може би имате предвид „{ $nearest }“?
unknown-id-among = { unknown-id } Възможните са: { $known }.

line-unknown = Неизвестная команда.
line-usage = Строка записана неверно. Нужно так: { $usage }
line-open-quote = Кавычка открыта, но не закрыта.
line-number-too-large = Число { $number } слишком велико.
line-too-long = Строка слишком длинная. Предел в байтах: { $limit }.
line-not-utf8 = Строка не в кодировке UTF-8.

fault-map-empty = Карта пуста.
fault-map-too-large = Карта больше предельного размера { $limit }×{ $limit }.
fault-map-ragged = У карты неровный край: в этой строке { $found } { $found ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а в остальных — { $expected }.

unknown-id = { $kind ->
        [item] Нет предмета
        [enemy] Нет врага
        [trait] Нет черты
        [slot] Нет ячейки снаряжения
        [stat] Нет характеристики
        [unit] Нет рода войск
        [element] Нет стихии
        [room] Нет комнаты
        [theme] Нет темы
        [variable] Нет переменной
        [game] Нет игры
        [bot] Нет бота
        [picture] Нет картинки
        [boon] Нет дара
        [command] Нет команды
        [key] Нет клавиши
       *[other] Нет ничего с именем
    } «{ $id }».
unknown-id-near = { unknown-id } Возможно, имелось в виду «{ $nearest }»?
unknown-id-among = { unknown-id } Есть такие: { $known }.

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
fault-repeated-key = Ключ «{ $key }» указан дважды. Регистр и пробелы не делают ключи разными.
fault-type = Значением «{ $key }» { $expected ->
        [flag] должно быть true или false
        [integer] должно быть целое число
        [number] должно быть число
        [formula] должно быть число или текст в кавычках
        [list] должен быть список
        [table] должна быть таблица
       *[text] должен быть текст в кавычках
    }.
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
fault-map-and-file = Укажите либо «map», либо «file», но не оба ключа.
fault-breaks-base = Этот файл не согласуется со встроенной игрой, которую он расширяет. Ниже первые из ошибок, которые он в ней вызывает: измените и названные там значения. Список заменяет встроенный, поэтому, чтобы дополнить список, повторите его элементы.
fault-extends-cycle = Здесь «extends» замыкается в цикл: { $length ->
        [1] { $file } расширяет сам себя
       *[other] { $file } уже расширяет этот файл
    }.
fault-extends-too-deep = Цепочка «extends» длиннее предела: { $limit }.
fault-file-outside = Путь «{ $file }» ведёт за пределы папки этого файла. Читать можно только файлы в ней и во вложенных папках.
fault-file-irregular = { $file } — не обычный файл.
fault-file-too-large = Файл { $file } больше предела в { $limit } МиБ.
fault-files-too-large = Все файлы этой игры вместе больше предела в { $limit } МиБ.
fault-and-more = Дальше есть и другие ошибки. Показаны только первые { $limit }.

## Saves, records and settings

store-cause = { $cause ->
        [missing] нет такого файла или папки
        [denied] нет доступа
        [full] в хранилище нет места
        [folder] это папка
        [large] файл слишком велик для системы или для предела игры в 1 ГиБ
        [irregular] это не обычный файл
       *[other] { $reason }
    }
store-cannot-read = Не удаётся прочитать { $file }: { store-cause }.
store-cannot-write = Не удаётся записать { $file }: { store-cause }.
store-in-use = Файл { $file } открыт в другой копии Undercroft. Сначала выйдите из неё.
store-exists = Файл { $file } уже существует и не будет перезаписан. Выберите другое имя.
store-moved = Файл { $file } заменили или удалили во время игры, поэтому теперь она хранится среди сохранений под именем { $now }.
store-not-a-save = { $file } — не сохранение Undercroft, либо оно повреждено до неузнаваемости.
store-damaged = Сохранение { $file } повреждено, и целой копии нет.
store-damaged-with-copy = Сохранение { $file } повреждено. Последнюю целую копию (ход { $turn }) можно открыть из списка сохранений в меню или командой: undercroft resume --recover { $typed }
store-newer = Файл { $file } записан более новой версией Undercroft. Обновите игру, чтобы открыть его.
store-replay-differs = Повтор расходится с сохранённой игрой на ходу { $turn }.
store-replay-other-rules = Повтор расходится с сохранённой игрой на ходу { $turn }. Она начата по правилам версии { $then }, а сейчас действует версия { $now }.

## Commands for authors

store-no-faults = { $file }: ошибок нет.
store-copy-written = Записан файл { $file }. Измените его и запустите: undercroft check { $typed }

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
store-damaged-with-copy = Сохранение { $file } повреждено. Последнюю целую копию (ход { $turn }) можно открыть командой: undercroft resume --recover { $typed }
store-newer = Файл { $file } записан более новой версией Undercroft. Обновите игру, чтобы открыть его.
store-replay-differs = Повтор расходится с сохранённой игрой на ходу { $turn }.
store-replay-other-rules = Повтор расходится с сохранённой игрой на ходу { $turn }. Она начата по правилам версии { $then }, а сейчас действует версия { $now }.

cli-io-failed = Ошибка ввода или вывода: { $reason }
cli-no-window = Эта копия собрана без окна. Уберите --window, чтобы играть в терминале.
cli-level-needs-book = --level выбирает уровень из сборника головоломок: undercroft play puzzle --level N
cli-no-such-level = Уровни сборника пронумерованы от 1 до { $levels }.
cli-built-in = { $game } (встроенная игра)
cli-folder-for-file = { $folder } — это папка. Возможно, имелся в виду файл { $file }?
cli-resuming = Продолжается последнее сохранение: { $file }.
cli-verified = Повтор совпадает с сохранением вплоть до последнего хода: { $turns }.

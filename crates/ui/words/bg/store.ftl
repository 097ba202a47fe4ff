## Saves, records and settings

store-cause = { $cause ->
        [missing] няма такъв файл или папка
        [denied] достъпът е отказан
        [full] в хранилището няма място
        [folder] това е папка
        [large] файлът е твърде голям за системата или за границата на играта от 1 ГиБ
        [irregular] това не е обикновен файл
       *[other] { $reason }
    }
store-cannot-read = Не може да се прочете { $file }: { store-cause }.
store-cannot-write = Не може да се запише { $file }: { store-cause }.
store-in-use = Файлът { $file } е отворен в друго копие на Undercroft. Първо излезте от него.
store-exists = Файлът { $file } вече съществува и няма да бъде презаписан. Изберете друго име.
store-moved = Файлът { $file } е заменен или изтрит по време на играта, затова тя вече се пази сред записите като { $now }.
store-not-a-save = { $file } не е запис на Undercroft или е повреден до неузнаваемост.
store-damaged = Записът { $file } е повреден и няма здраво копие.
store-damaged-with-copy = Записът { $file } е повреден. Последното здраво копие (ход { $turn }) се отваря с: undercroft resume --recover { $typed }
store-newer = Файлът { $file } е записан от по-нова версия на Undercroft. Обновете играта, за да го отворите.
store-replay-differs = Повторението се разминава със записаната игра на ход { $turn }.
store-replay-other-rules = Повторението се разминава със записаната игра на ход { $turn }. Тя е започната по версия { $then } на правилата, а сега действа версия { $now }.

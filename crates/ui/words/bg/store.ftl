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
fault-repeated-key = Ключът „{ $key }“ е зададен два пъти. Главните букви и интервалите не правят ключовете различни.
fault-type = Стойността на „{ $key }“ трябва да е { $expected ->
        [flag] true или false
        [integer] цяло число
        [number] число
        [formula] число или текст в кавички
        [list] списък
        [table] таблица
       *[text] текст в кавички
    }.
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
fault-map-and-file = Задайте или „map“, или „file“, но не и двете.
fault-breaks-base = Този файл не се съгласува с вградената игра, която разширява. Следват първите грешки, които причинява в нея: променете и стойностите, посочени там. Списъкът заменя вградения, затова, за да допълните списък, повторете елементите му.
fault-extends-cycle = Тук „extends“ се затваря в цикъл: { $length ->
        [1] { $file } разширява себе си
       *[other] { $file } вече разширява този файл
    }.
fault-extends-too-deep = Веригата от „extends“ е по-дълга от границата: { $limit }.
fault-file-outside = Пътят „{ $file }“ води извън папката на този файл. Могат да се четат само файлове в нея и в подпапките ѝ.
fault-file-irregular = { $file } не е обикновен файл.
fault-file-too-large = Файлът { $file } е по-голям от границата от { $limit } МиБ.
fault-files-too-large = Всички файлове на тази игра заедно надхвърлят границата от { $limit } МиБ.
fault-and-more = По-нататък има още грешки. Показани са само първите { $limit }.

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
store-damaged-with-copy = Записът { $file } е повреден. Последното здраво копие (ход { $turn }) може да се отвори от списъка със записи в менюто или с: undercroft resume --recover { $typed }
store-newer = Файлът { $file } е записан от по-нова версия на Undercroft. Обновете играта, за да го отворите.
store-replay-differs = Повторението се разминава със записаната игра на ход { $turn }.
store-replay-other-rules = Повторението се разминава със записаната игра на ход { $turn }. Тя е започната по версия { $then } на правилата, а сега действа версия { $now }.

## Commands for authors

store-no-faults = { $file }: няма грешки.
store-copy-written = Записан е файлът { $file }. Променете го и изпълнете: undercroft check { $typed }

## The title and the main menu

tagline = Undercroft: три игри, които не крият нито едно число
menu-title = Меню
menu-continue = Продължи
menu-new-game = Нова игра
menu-load = Записани игри
menu-records = Рекорди
menu-settings = Настройки
menu-help = Помощ
menu-credits = Автори
menu-quit = Изход
menu-back = Назад
menu-accept = Готово
terminal-too-small = Терминалът е твърде малък. Нужни са поне { $columns }×{ $rows }.
trouble-title = Не се получи

## A new game

game-campaign = Кампания
game-campaign-about = Трите игри в една: слизайте, отваряйте тъмници, водете войската и освободете кралството в три действия.
game-rogue = Скитник
game-rogue-about = Пробийте си път до последния етаж на подземието. Шансовете се виждат преди всеки удар.
game-daily = Скитник на деня
game-daily-about = Днес всички получават едно и също подземие, на нормална трудност.
game-puzzle = Главоблъсканица
game-puzzle-about = Сборник малки подземия без никакъв късмет. Всичко зависи от реда на битките и находките.
game-fresh-puzzle = Нова главоблъсканица
game-fresh-puzzle-about = Ниво, създадено от зърното. Доказано е, че може да се мине.
game-army = Армия
game-army-about = Изберете стихия, съберете войска и убийте три чудовища. Нищо не е случайно.
game-fresh-army = Нова война
game-fresh-army-about = Нови чудовища и цени от зърното. Планировчикът вече е спечелил тази война.
game-classic = Класическа армия
game-classic-about = Армията в първия си вид: три рода войска и никакви стихии.
new-difficulty = Трудност
new-difficulty-about = За всички игри, които започнете отсега.
new-seed = Зърно
new-seed-about = Едно и също зърно дава една и съща игра. Оставете празно, за да е нова всеки път.
new-seed-random = случайно
new-seed-bad = Зърното е цяло число от 0 до { $most }.
new-hero = Име на героя
new-hero-about = За скитника и кампанията. Оставете празно за обичайното име.
new-hero-usual = обичайното
new-no-generator = От това зърно не може да се създаде такава игра.
difficulty-easy = лесна
difficulty-normal = нормална
difficulty-hard = висока

## In a game

command-left = Наляво
command-right = Надясно
command-up = Нагоре
command-down = Надолу
command-confirm = Команди
command-back = Меню
command-help = Помощ
command-log = Дневник
command-hint = Подсказка
command-undo = Отмени
commands-more = Запис, настройки, изход…
no-hints = В тази игра няма подсказки.
hint-thinking = Мисля…
game-is-over = Играта свърши.
pause-resume = Обратно към играта
pause-save-as = Запиши копие…
pause-save-as-about = Играта се записва сама след всеки ход. Копието пази този момент под избрано от вас име. Ако се върнете към него, играта не влиза в класирането.
pause-resign = Предай се
pause-resign-about = Играта ще завърши със загуба.
pause-leave = Запиши и към менюто
pause-quit = Запиши и излез
saved-as = Записано като { $name }.
saving-fails = Играта не се записва. { $reason }
saving-works-again = Играта отново се записва.
unsaved-title = Играта не можа да се запише
unsaved-retry = Опитай пак
unsaved-make-room = Изтрий записи, за да се освободи място…
unsaved-in-browser = Можете да играете нататък, но незаписаното се губи, щом страницата се затвори. За да го запазите, изтеглете го като файл.
unsaved-abandon = Излез и загуби незаписаните ходове
resigned = Предадохте се.

## The ending

ending-won = Победа
ending-lost = Загуба
ending-seed = Зърно { $seed }, трудност: { $difficulty }.
ending-unranked = Тази игра е извън класирането.
ending-same-seed = Играй пак със същото зърно
ending-new-seed = Играй с ново зърно
ending-again = Играй пак
ending-look = Виж последното положение
ending-menu = Главно меню

## Saved games and replays

saves-none = Още няма записани игри.
saves-summary = { $hero }, ход { $turn }
saves-round = { $hero }, рунд { $round }
saves-unavailable = недостъпен
saves-damaged = повреден
saves-damaged-with-copy = Този запис е повреден. Последното здраво копие е от ход { $turn }.
saves-resume = Продължи
saves-recover = Продължи от последното здраво копие
saves-watch = Гледай повторението
saves-export = Изтегли като файл
saves-import = Зареди от файл…
saves-delete = Изтрий
saves-delete-about = Изтрит запис не може да се върне. Завършената игра остава в рекордите, но без повторение.
status-playing = в ход
status-won = победа
status-lost = загуба
command-pause = Пауза
command-play = Пусни
command-step = Стъпка
command-faster = По-бързо
command-slower = По-бавно
command-leave = Изход
replay-running = Запис { $done }/{ $all }, { $speed }/с
replay-paused = Запис { $done }/{ $all }, пауза
replay-ended = Повторението свърши.

## Records

records-none = Още няма завършена игра.
records-tally = Игри в класирането: { $games }. Победи: { $won }.
records-damaged = Повредени редове в рекордите, които са пропуснати: { $lines }.
records-unranked = извън класирането
records-daily = Игра на деня.
records-no-save = Записът вече го няма, затова няма и повторение.
records-content = съдържание { $id }
records-rules = правила { $version }
records-first-release = първо издание
records-first-release-about = Онова издание записваше само заглавието на съдържанието, а тези записи вече ги няма.

## Settings

settings-language = Език
settings-language-system = системния
language-name = Български
settings-theme = Тема
theme-dark = тъмна
theme-light = светла
theme-colour-blind = за далтонисти
settings-ascii = Рисуване само с ASCII
settings-animations = Анимации
settings-keyboard = Кирилска подредба
keyboard-by-language = според езика
keyboard-russian = руска
keyboard-bulgarian = БДС
keyboard-bulgarian-phonetic = фонетична
settings-keys = Клавиши
settings-keys-reset = Върни обичайните клавиши
settings-press-key = Натиснете новия клавиш за тази команда или Esc, за да останат сегашните.
settings-no-key = без клавиш
settings-key-lost = Командата „{ $command }“ загуби { $key } и остана без клавиш. Дайте ѝ друг или я избирайте от списъка с команди.
settings-key-fixed = Стрелките, Enter и Esc не сменят значението си, затова { $key } не може да се даде на командата „{ $command }“.
settings-key-taken = Клавишът { $key } е даден на две команди: „{ $command }“ и „{ $other }“.
setting-on = да
setting-off = не

## Help

help-keys = Клавиши
help-general =
    Движите се със стрелките, WASD, hjkl и цифровия блок. Мишката също работи.
    Enter показва всички команди: всяка игра се минава само със стрелките, Enter и Esc.
    Играта се записва сама след всеки ход.
help-lines =
    look | описва всичко, което знаете
    help | показва тази помощ
    save ФАЙЛ | записва копие на играта
    resign | предавате се
    quit | записва и излиза

## The line modes

lines-welcome = Въведете help за командите или look, за да се огледате.
lines-goodbye = Довиждане.
lines-saved-goodbye = Играта е записана. Довиждане.
lines-replay = Гледайте повторението с: undercroft replay { $file }
lines-menu = Въведете номер, back или quit.
lines-field = Въведете отговора или "", за да остане празен.
lines-no-such-choice = Няма такъв избор.

## The title and the main menu

tagline = Undercroft: три игры, которые не скрывают ни одного числа
menu-title = Меню
menu-continue = Продолжить
menu-new-game = Новая игра
menu-load = Сохранения
menu-records = Рекорды
menu-settings = Настройки
menu-help = Справка
menu-credits = Авторы
menu-quit = Выход
menu-back = Назад
menu-accept = Готово
terminal-too-small = Окно терминала слишком мало. Нужно хотя бы { $columns }×{ $rows }.
trouble-title = Не получилось

## A new game

game-campaign = Кампания
game-campaign-about = Три игры в одной: спускайтесь, вскрывайте темницы, ведите войско и освободите королевство за три акта.
game-rogue = Бродяга
game-rogue-about = Пробейтесь к последнему этажу подземелья. Шансы видны перед каждым ударом.
game-daily = Бродяга дня
game-daily-about = Сегодня у всех одно и то же подземелье, на обычной сложности.
game-puzzle = Головоломка
game-puzzle-about = Сборник маленьких подземелий без всякой удачи. Всё решает порядок боёв и находок.
game-fresh-puzzle = Новая головоломка
game-fresh-puzzle-about = Уровень, созданный по зерну. Доказано, что его можно пройти.
game-army = Армия
game-army-about = Выберите стихию, соберите войско и одолейте трёх чудовищ. Случайностей нет.
game-fresh-army = Новая война
game-fresh-army-about = Новые чудовища и цены по зерну. Планировщик эту войну уже выиграл.
game-classic = Классическая армия
game-classic-about = Армия в первоначальном виде: три рода войск и никаких стихий.
new-difficulty = Сложность
new-difficulty-about = Для всех игр, начатых после этого.
new-seed = Зерно
new-seed-about = Одно и то же зерно даёт одну и ту же игру. Оставьте поле пустым, чтобы каждый раз была новая.
new-seed-random = случайное
new-seed-bad = Зерно — целое число от 0 до { $most }.
new-hero = Имя героя
new-hero-about = Для бродяги и кампании. Оставьте поле пустым, чтобы имя было обычным.
new-hero-usual = обычное
new-no-generator = По этому зерну такую игру создать нельзя.
difficulty-easy = лёгкая
difficulty-normal = обычная
difficulty-hard = высокая

## In a game

command-left = Влево
command-right = Вправо
command-up = Вверх
command-down = Вниз
command-confirm = Команды
command-back = Меню
command-help = Справка
command-log = Журнал
command-hint = Подсказка
command-undo = Отменить
commands-more = Сохранить, настройки, выход…
no-hints = В этой игре нет подсказок.
hint-thinking = Думаю…
game-is-over = Игра окончена.
pause-resume = Вернуться в игру
pause-save-as = Сохранить копию…
pause-save-as-about = Игра сохраняется сама после каждого хода. Копия запомнит этот момент под выбранным именем. Если вернуться к ней, партия не пойдёт в зачёт.
pause-resign = Сдаться
pause-resign-about = Игра закончится поражением.
pause-leave = Сохранить и выйти в меню
pause-quit = Сохранить и выйти
saved-as = Сохранено как { $name }.
saving-fails = Игра не сохраняется. { $reason }
saving-works-again = Игра снова сохраняется.
unsaved-title = Игру не удалось сохранить
unsaved-retry = Попробовать ещё раз
unsaved-make-room = Удалить сохранения, чтобы освободить место…
unsaved-in-browser = Играть можно и дальше, но несохранённое пропадёт, когда страница закроется. Чтобы не потерять игру, выгрузите её в файл.
unsaved-abandon = Выйти и потерять несохранённые ходы
resigned = Вы сдались.

## The ending

ending-won = Победа
ending-lost = Поражение
ending-seed = Зерно { $seed }, сложность: { $difficulty }.
ending-unranked = Эта партия идёт вне зачёта.
ending-same-seed = Сыграть снова с тем же зерном
ending-new-seed = Сыграть с новым зерном
ending-again = Сыграть ещё раз
ending-look = Посмотреть на итоговую позицию
ending-menu = Главное меню

## Saved games and replays

saves-none = Сохранений пока нет.
saves-summary = { $hero }, ход { $turn }
saves-round = { $hero }, раунд { $round }
saves-unavailable = недоступно
saves-damaged = повреждено
saves-damaged-with-copy = Это сохранение повреждено. Последняя целая копия — на ходу { $turn }.
saves-resume = Продолжить
saves-recover = Продолжить с последней целой копии
saves-watch = Посмотреть повтор
saves-export = Выгрузить в файл
saves-import = Загрузить из файла…
saves-delete = Удалить
saves-delete-about = Удалённое сохранение вернуть нельзя. Законченная игра останется в рекордах, но без повтора.
status-playing = идёт
status-won = победа
status-lost = поражение
command-pause = Пауза
command-play = Пуск
command-step = Шаг
command-faster = Быстрее
command-slower = Медленнее
command-leave = Выйти
replay-running = Повтор { $done }/{ $all }, { $speed }/с
replay-paused = Повтор { $done }/{ $all }, пауза
replay-ended = Повтор окончен.

## Records

records-none = Ещё ни одна игра не закончена.
records-tally = Зачётных партий: { $games }. Побед: { $won }.
records-damaged = Повреждённых строк в рекордах, которые пропущены: { $lines }.
records-unranked = вне зачёта
records-daily = Игра дня.
records-no-save = Сохранения больше нет, поэтому нет и повтора.
records-content = содержимое { $id }
records-rules = правила { $version }
records-first-release = первый выпуск
records-first-release-about = Тот выпуск записывал лишь название содержимого, а этих сохранений больше нет.

## Settings

settings-language = Язык
settings-language-system = как в системе
language-name = Русский
settings-theme = Тема
theme-dark = тёмная
theme-light = светлая
theme-colour-blind = для дальтоников
settings-ascii = Рисовать только ASCII
settings-animations = Анимация
settings-keyboard = Кириллическая раскладка
keyboard-by-language = по языку
keyboard-russian = русская
keyboard-bulgarian = болгарская
keyboard-bulgarian-phonetic = болгарская фонетическая
settings-keys = Клавиши
settings-keys-reset = Вернуть обычные клавиши
settings-press-key = Нажмите новую клавишу для этой команды или Esc, чтобы оставить прежние.
settings-no-key = без клавиши
settings-key-lost = Команда «{ $command }» лишилась клавиши { $key } и осталась без клавиш. Назначьте ей другую или выбирайте её из списка команд.
settings-key-fixed = Стрелки, Enter и Esc не меняют значения, поэтому { $key } нельзя назначить команде «{ $command }».
settings-key-taken = Клавиша { $key } назначена сразу двум командам: «{ $command }» и «{ $other }».
setting-on = да
setting-off = нет

## Help

help-keys = Клавиши
help-general =
    Ходить можно стрелками, WASD, hjkl и цифровым блоком. Мышь тоже работает.
    Enter открывает список всех команд: любую игру можно пройти стрелками, Enter и Esc.
    Игра сохраняется сама после каждого хода.
help-lines =
    look | описать всё, что вам известно
    help | показать эту справку
    save ФАЙЛ | сохранить копию игры
    resign | сдаться
    quit | сохранить и выйти

## The line modes

lines-welcome = Введите help, чтобы узнать команды, или look, чтобы осмотреться.
lines-goodbye = До свидания.
lines-saved-goodbye = Игра сохранена. До свидания.
lines-replay = Посмотреть повтор: undercroft replay { $file }
lines-menu = Введите номер, back или quit.
lines-field = Введите ответ или "", чтобы оставить его пустым.
lines-no-such-choice = Такого пункта нет.

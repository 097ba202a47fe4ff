lab-bot-does-not-fit = Боту «{ $bot }» нужно то, чего нет в этом файле.
lab-bot-needs-element = Бот «{ $bot }» играет за стихию «{ $element }», а в этом файле её нет. Попробуйте бота «planner».
lab-bot-needs-stat = Бот «{ $bot }» тренирует характеристику «{ $stat }», а в этом файле её нет или её нельзя тренировать. Попробуйте бота «careful».
lab-unknown-bot = В этой игре нет бота «{ $bot }». Есть такие: { $known }.
lab-title = Симуляция Undercroft
lab-conditions = { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }, бот «{ $bot }», { $difficulty ->
        [easy] лёгкая
        [hard] высокая
       *[normal] обычная
    } сложность, зерно { $seed }.
lab-outcome = Побед: { $won } ({ $share }; { $interval }), поражений: { $lost }, не окончено: { $unfinished }. Ходов: { $turns }.
lab-interval = 95%-й интервал: от { $low } до { $high }
lab-gave-up = Поражений из-за того, что бот сдался: { $games }.
lab-refused = Не окончено из-за того, что правила отклонили ход бота: { $games }.
lab-win-rate = Доля побед
lab-games = Партии
lab-won = Победы
lab-lost = Поражения
lab-unfinished = Не окончено
lab-reached = Дошли
lab-turns-per-game = Ходов за партию
lab-turns-per-win = Ходов до победы
lab-numbers = В числах
lab-stage = { $stage ->
        [floor] Этаж
        [monster] Чудовище
        [act] Акт
       *[stage] Этап
    }
lab-survival = Выживание по { $stage ->
        [floor] этажам
        [monster] чудовищам
        [act] актам
       *[stage] этапам
    }
lab-survival-note = Доля всех партий, дошедших до этого места.
lab-arrival = По прибытии
lab-arrival-note = Средние по дошедшим партиям, поэтому поздние значения описывают только выживших.
lab-gauge = { $gauge ->
        [health] Здоровье
        [max_health] Предел здоровья
        [level] Уровень
        [mana] Мана
        [potions] Зелья
        [lockpicks] Отмычки
        [coins] Монеты
        [units] Воины
        [damage] Урон
        [round] Раунд
        [rounds] Раунды
        [turn] Ход
        [kills] Убито врагов
        [chests] Открыто сундуков
        [vaults] Пройдено тайников
        [captives] Освобождено пленных
       *[other] { $gauge }
    }
lab-causes = Причины гибели
lab-causes-note = Доля от всех поражений и их число.
lab-items = Как предметы меняют шансы
lab-items-note = Доля побед в партиях с предметом минус доля побед во всех партиях, дошедших до места, где он получен, с 95%-м интервалом. Серый цвет значит, что разница может быть случайной. Здесь видно, что сопутствует победе, а не что её приносит. Не показаны предметы, у которых число партий меньше { $fewest }.
lab-points = Пункты
lab-never-taken = Ни разу не взяты
lab-never-taken-note = Бот видел их в указанном числе партий и ни разу не взял, поэтому результаты ничего о них не говорят.
lab-counts = За партию
lab-counts-note = Средние по всем партиям.
lab-timing = { $seconds } с. Партий в секунду: { $games }, ходов в секунду: { $turns }.
lab-kept = Сохранено: { $file }
lab-content-has-faults = В файле есть ошибки, которыми могут объясняться эти результаты:
lab-not-a-report = Файл { $file } уже существует, и это не отчёт о симуляции, поэтому он не будет перезаписан. Выберите другое имя.

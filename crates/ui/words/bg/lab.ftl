lab-bot-does-not-fit = На бота „{ $bot }“ му трябва нещо, което го няма в този файл.
lab-bot-needs-element = Ботът „{ $bot }“ играе със стихията „{ $element }“, а в този файл я няма. Опитайте с бота „planner“.
lab-bot-needs-stat = Ботът „{ $bot }“ тренира характеристиката „{ $stat }“, а в този файл я няма или не може да се тренира. Опитайте с бота „careful“.
lab-unknown-bot = В тази игра няма бот „{ $bot }“. Ботовете ѝ са: { $known }.
lab-title = Симулация на Undercroft
lab-conditions = { $games ->
        [one] { $games } игра
       *[other] { $games } игри
    }, бот „{ $bot }“, { $difficulty ->
        [easy] ниска
        [hard] висока
       *[normal] нормална
    } трудност, зърно { $seed }.
lab-outcome = Победи: { $won } ({ $share }; { $interval }), загуби: { $lost }, недовършени: { $unfinished }. Ходове: { $turns }.
lab-interval = 95% интервал: от { $low } до { $high }
lab-gave-up = Загуби, защото ботът се е предал: { $games }.
lab-refused = Недовършени, защото правилата са отказали хода на бота: { $games }.
lab-win-rate = Дял на победите
lab-games = Игри
lab-won = Победи
lab-lost = Загуби
lab-unfinished = Недовършени
lab-reached = Стигнали
lab-turns-per-game = Ходове на игра
lab-turns-per-win = Ходове до победа
lab-numbers = В числа
lab-stage = { $stage ->
        [floor] Етаж
        [monster] Чудовище
        [act] Действие
       *[stage] Етап
    }
lab-survival = Оцеляване по { $stage ->
        [floor] етажи
        [monster] чудовища
        [act] действия
       *[stage] етапи
    }
lab-survival-note = Делът от всички игри, стигнали дотук.
lab-arrival = При пристигане
lab-arrival-note = Средни стойности за стигналите дотук игри, така че по-късните описват само оцелелите.
lab-gauge = { $gauge ->
        [health] Здраве
        [max_health] Най-голямо здраве
        [level] Ниво
        [mana] Мана
        [potions] Отвари
        [lockpicks] Шперцове
        [coins] Монети
        [units] Бойци
        [damage] Щети
        [round] Рунд
        [rounds] Рундове
        [turn] Ход
        [kills] Убити врагове
        [chests] Отворени сандъци
        [vaults] Решени хранилища
        [captives] Освободени пленници
       *[other] { $gauge }
    }
lab-causes = Причини за смъртта
lab-causes-note = Делът от всички загуби и броят им.
lab-items = Как предметите променят шансовете
lab-items-note = Делът на победите в игрите с предмета минус този във всички игри, стигнали до мястото, където е получен, с 95% интервал. Сивото значи, че разликата може да е случайна. Тук се вижда какво съпътства победата, а не какво я носи. Предметите, срещнати в по-малко от { $fewest } игри, не са показани.
lab-points = Пункта
lab-never-taken = Невзети нито веднъж
lab-never-taken-note = Ботът ги видя в посочения брой игри и нито веднъж не ги взе, затова резултатите не казват нищо за тях.
lab-counts = За една игра
lab-counts-note = Средни стойности за всички игри.
lab-timing = { $seconds } с. Игри в секунда: { $games }, ходове в секунда: { $turns }.
lab-kept = Запазено: { $file }
lab-content-has-faults = Във файла има грешки, които може да обясняват тези резултати:
lab-not-a-report = Файлът { $file } вече съществува и не е отчет от симулация, затова няма да бъде презаписан. Изберете друго име.

## Faults in a campaign

campaign-fault-act-count = В кампании по одному акту на чудовище. Актов: { $acts }. Чудовищ: { $monsters }.
campaign-fault-no-stairs = Акт кончается у лестницы вниз, а самый глубокий этаж с такой лестницей — { $deepest }.
campaign-fault-order = Акт должен кончаться глубже предыдущего, а тот кончается на этаже { $before }.
campaign-fault-last-boons = Дар нужен для следующего спуска, поэтому в последнем акте даров быть не может.
campaign-fault-boon-id = Идентификатор дара не может быть пустым или содержать двойную кавычку.
campaign-fault-vault-drawn = Этаж { $floor } не генерируется. Нарисуйте вход в темницу на его карте.
campaign-fault-vault-beyond = Ни один акт не доходит до этажа { $floor }.
campaign-fault-captive = Пленник должен быть из рода войск, который есть у каждой стихии, а { $kind } есть не у каждой.
campaign-floor-past-first-act = Кампания начинается с первого акта, поэтому --floor не может быть больше { $last }.

## Commands

command-vault = Войти в темницу
command-council = Войско

## The strip

campaign-strip-act = Акт { $act }/{ $acts }
campaign-strip-monster = { $name } после этажа { $floor }
campaign-strip-lacks = Войску нужно ещё { $coins }¢
campaign-strip-counting = Идёт подсчёт…
campaign-strip-ready = Войско готово
campaign-strip-hopeless = Победы не видно
campaign-strip-weapon = оружие +{ $percent }%
campaign-strip-swap = оружие +{ $now }→{ $then }%
campaign-strip-captives = спасено { $count }
campaign-strip-waiting = В новый отряд { $count ->
        [one] вступит { $count } спасённый
       *[other] вступят { $count } спасённых
    }
campaign-strip-sure = Выход спасает { $count }
campaign-strip-best = Со здоровьем { $health } спасёте { $count }
campaign-strip-battle = Битва

## The coming battle

campaign-act = Акт { $act }
campaign-coming = Приближается { $monster }.
campaign-lacks = Войску не хватает для победы около { $coins } { $coins ->
        [one] монеты
       *[other] монет
    }.
campaign-ready = Войску по силам победить.
campaign-hopeless = Планировщик не находит победы ни за какие деньги.
campaign-planner-wins = С этими людьми и этим оружием планировщику для победы хватает { $coins }¢.
campaign-chest-holds = В каждом сундуке { $coins }¢.
campaign-vault-floors = { $count ->
        [1] Темница этого акта — на этаже
       *[other] Темницы этого акта — на этажах
    } { $floors }.
campaign-rest-is-kept = Выжившие и остаток монет останутся с вами.
campaign-term-battle = Битва
campaign-term-veterans = Ветераны
campaign-term-coins = Монеты
campaign-term-captives = Спасённые
campaign-term-weapon = Оружие
campaign-battle-after = После этажа { $floor }.
campaign-purse = { $coins } ({ $carried } при вас, { $kept } в казне){ $promised ->
        [0] { "" }
       *[other] , и ещё { $promised } у стража последней лестницы
    }
campaign-weapon-helps = Добавляет { $percent }% к урону войска.
campaign-weapon-wanted = Не помогает. Ищите зачарованное против черты «{ $traits }».
campaign-weapon-idle = Против этого чудовища не помогает.
campaign-nobody = никого
campaign-unit = { $kind ->
        [giant] Гигант
        [healer] Целительница
        [archer] Лучница
       *[warlock] Колдун
    }
campaign-advantage-changed = { $percent ->
        [0] Ваше оружие больше не помогает войску.
       *[other] Ваше оружие добавляет { $percent }% к урону войска.
    }

## Vaults

campaign-at-vault = Можно войти и спасти { $most ->
        [1] пленника
        [one] до { $most } пленника
       *[other] до { $most } пленников
    }.
campaign-term-exit = За выход
campaign-term-best = За лучшее здоровье
campaign-term-lack = Войску не хватает
campaign-extra = Ещё { $units }. Каждые { $step } здоровья ниже лучшего — на одного меньше.
campaign-lack-falls = { $now }¢ → { $least }¢, в лучшем случае { $best }¢
campaign-vault-rules = Это головоломка, и она точно решается. Темница открывается один раз. Неудача стоит только награды. Подсказок нет, а за отмену хода или перезапуск вы теряете добавочных пленников.
campaign-enter = Войти
campaign-not-yet = Пока нет
campaign-sure = Вы уверены?
campaign-stay = Играть дальше
campaign-leave = Покинуть темницу
campaign-leave-briefly = Уйти
campaign-leave-about = Темница больше не откроется, и пленники останутся внутри.
campaign-forfeit = Вернуться назад
campaign-forfeit-about = За отмену хода вы теряете добавочных пленников. Остальных ещё можно спасти.
campaign-fall = Всё равно сразиться
campaign-fall-about = Этот бой вы проиграете, и темница закроется навсегда.
campaign-vault-goal = Чтобы спасти всех, дойдите до выхода со здоровьем { $health }.
campaign-forfeited = Добавочные пленники потеряны. Остальных ещё можно спасти.
campaign-vault-open = Печать сломана
campaign-vault-shut = Печать устояла
campaign-vault-solved = Вы доходите до выхода со здоровьем { $health }. Лучшее возможное — { $best }.
campaign-vault-perfect = Вы доходите до выхода со здоровьем { $health }. Лучше пройти невозможно.
campaign-vault-failed = Вы падаете — и приходите в себя у двери, без единой новой раны. Темница закрыта навсегда.
campaign-vault-left = Вы покидаете темницу, и она закрывается навсегда.
campaign-freed = В ваш новый отряд вступят: { $units }.

## Battles and boons

campaign-march-title = Эта лестница ведёт к битве
campaign-march-short = Это итог быстрого расчёта, так что очень хороший план ещё может победить.
campaign-march = Возглавить войско
campaign-brought = Вы приносите { $coins } { $coins ->
        [one] монету
        [few] монеты
       *[many] монет
    }{ $captives ->
        [0] .
       *[other] . Спасённых с вами: { $captives }.
    }
campaign-army-coins = Вместе с казной у войска { $coins }¢.
campaign-no-army = Вести в бой некого, а нанять не на что.
campaign-choose-boon = Выберите дар
campaign-boon-taken = Ваш дар: { $name }.
campaign-rested = Отдых возвращает вам { $health } здоровья.
campaign-lockpicks = Отмычки
campaign-potion-room = Места для зелий

## Refusals

campaign-not-now = { $phase ->
       *[dungeon] В подземелье так нельзя.
        [vault] В темнице так нельзя.
        [battle] В битве так нельзя.
        [boon] Сначала выберите дар.
    }
campaign-no-vault-here = Здесь нет входа в темницу.
campaign-no-such-boon = Такого дара не предлагают. Выберите из этих: { $offered }.
campaign-would-leave-no-army = Так вы останетесь без войска и без монет на него.
campaign-no-hints = В кампании подсказки есть только в битвах.

## The line modes

campaign-type-enter = Введите enter, чтобы войти в темницу, или look, чтобы узнать награду.
campaign-type-leave = Введите leave, чтобы покинуть темницу.
campaign-type-descend = С этой лестницы descend ведёт к битве.

## The ending

campaign-term-monsters = Чудовища
campaign-term-reached = Достигнуто
campaign-term-vaults = Темницы
campaign-term-boons = Дары
campaign-out-of = повержено { $part } из { $all }
campaign-vault-tally = пройдено { $solved } из { $entered }, спасено пленников: { $freed }

## Help

campaign-help =
    Каждый акт — это спуск на несколько этажей, а затем битва с чудовищем этого акта. Герой сохраняет характеристики и снаряжение, войско — выживших и монеты. Гибель героя или войска завершает кампанию.
    Верхняя строка | Показывает грядущее чудовище и сколько монет не хватает войску, чтобы победить при хорошей игре. С запасом битва легче.
    Монеты | Их дают сундуки и боссы. На них нанимают бойцов.
    Темницы | В каждой головоломка: можно войти, а можно пройти мимо. Пленники вступают в ваш новый отряд, и их тем больше, чем ближе ваше здоровье на выходе к лучшему. За отмену хода или перезапуск эта добавка теряется. Неудача стоит только награды.
    Оружие | Зачарованное против черты чудовища усиливает войско, если оно у вас в руках к началу битвы.
    Дары | За победу герой получает один дар, навсегда.
campaign-help-mouse =
    Наведите | на сведение в верхней строке, чтобы узнать, что оно значит
    Щелчок | по верхней строке — состояние армии
campaign-help-lines =
    enter | Войти в темницу, у которой вы стоите.
    leave | Покинуть темницу, отказавшись от награды.
    descend | На последнем этаже акта — вернуться к войску.
    boon ИМЯ | Принять дар после победы.

## Faults in a scenario

army-fault-no-units = Нет ни одного бойца на продажу. Опишите хотя бы одного: giant, healer, archer или warlock.
army-fault-no-monsters = В сценарии нужно хотя бы одно чудовище.
army-fault-too-poor = Этих монет может не хватить ни на одного бойца, и тогда первый раунд не сыграть: доход приходит только после атаки.
army-fault-replaced = У каждой стихии вместо этого есть своё, поэтому запись ничего не меняет. Правьте { $instead } и подобные.
army-fault-kind-twice = В порядке гибели дважды указано: { $kind }.
army-fault-element-id = Идентификатор стихии не может быть пустым или содержать кавычку.
army-fault-portrait = Портрет не может быть больше { $width }×{ $lines } знаков.
army-no-trial = В армии нет этажей и предметов, поэтому --floor и --give здесь не действуют.

## Commands

command-attack = Атака
command-recruit = Нанять
command-mark = Метка
command-merge = Слить
command-regroup = Строй
command-disband = Роспуск
command-buy-potion = Зелье
command-lightning = Молния
command-briefing = Сводка
command-follow-hint = По подсказке

## The screen

army-introduction = { $name }. Соберите войско и сразите чудовищ. Случайностей здесь нет.
army-fact-round = Раунд { $round }
army-fact-coins = Монеты { $coins }
army-fact-damage = Урон { $damage }
army-fact-difficulty = { $difficulty ->
        [easy] Легко
       *[normal] Обычно
        [hard] Сложно
    }
army-fact-par = Эталон { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
army-par = Эталон: победа в раунде { $rounds }, в живых { $survivors } { $survivors ->
        [one] боец
        [few] бойца
       *[many] бойцов
    }.
army-choose-element = Выберите стихию
army-choose = Выбрать
army-troops = Войско
army-troops-legend = здоровье · урон
army-no-troops-yet = Войска пока нет. Нажмите { $key }, чтобы нанять отряд: одни бойцы будут держать удар, другие — бить.
army-summary = { $units } { $units ->
        [one] боец
        [few] бойца
       *[many] бойцов
    }, бонус +{ $bonus }
army-next-blow = Следующий удар: { $damage }
army-next-super = СУПЕРУДАР сейчас: { $damage }
army-blow-from = { $blow } ({ $name })
army-no-next-blow = Погибнет, не ударив
army-super-in = Супер { $damage } через { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
army-poison-in = Яд: { $damage } за { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
army-unit-health = здоровье { $health }
army-unit-damage = урон { $damage }
army-unit-healing = лечит { $healing }
army-unit-poison = яд { $damage }×{ $rounds }
army-offer-unit = { $name }: цена { $price }, { $figures }.
army-offer-potion = Зелье: цена { $price }, лечит { $healing } на всех бойцов.
army-offer-lightning = Молния: цена { $price }, урон { $damage }.
army-volunteers = Добровольцы вступают даром: { $units }.
army-monster-figures = здоровье { $health }, удар { $damage }
army-monster-super = суперудар { $damage } раз в { $every } { $every ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
army-monster-bounty = награда { $bounty }
army-rule-bonus = Армия прибавляет { $percent }% к урону своих частей.
army-rule-kill-order = Обычный удар бьёт бойцов по одному, в таком порядке: { $order }.
army-rule-spread = Каждый удар делится между всеми бойцами.
army-rule-limit = После раунда { $limit } королевство падёт.
# Offered names, with spaces between them.
army-squad-names = Лисы Совы Барсуки Вороны Выдры Зайцы Вепри Осы Олени Рыси Цапли Кроты Ужи Грачи Гончие Медведи Дрозды Туры Щуки Волки Соколы Лоси Куницы Стрижи
army-army-names = Рать Легион Гвардия Авангард Фаланга Когорта Колонна Дружина

## Forms

army-form-recruit = Наём отряда
army-form-merge = Слияние в армию
army-form-name = Имя:
army-form-cancel = Отмена
army-form-members = Состав: { $members }
army-form-cost = Цена { $cost }, останется монет: { $left }
army-form-damage = Урон { $before } → { $after }
army-form-how = Введите число или жмите ← →. ← с нуля берёт столько, на сколько хватит монет.
army-doom = Эта атака проигрывает войну
army-doom-think = Подумать ещё
army-doom-attack = Всё равно атаковать

## The forecast

army-forecast = Если атаковать сейчас
army-forecast-deal = Ваш урон: { $damage }.
army-forecast-poison = Яд: { $damage }.
army-forecast-left = У чудовища остаётся { $health }.
army-forecast-slain = { $name } погибает.
army-forecast-healing = Лечение: { $amount }.
army-forecast-nobody = Никто не гибнет.
army-forecast-fallen = Потери: { $units }.
army-forecast-wiped-out = Гибнут все, война проиграна.
army-forecast-too-late = Время выходит, королевство гибнет.

## Events

army-element-chosen = Ваша стихия: { $name }.
army-recruited = В отряд «{ $name }» вступают: { $units }. Цена: { $cost } { $cost ->
        [one] монета
        [few] монеты
       *[many] монет
    }.
army-merged = Создана армия «{ $name }»: { $members }. Ваш урон: { $damage }.
army-regrouped = Войско перестраивается. Ваш урон: { $damage }.
army-army-disbanded = Армия «{ $name }» распущена, её части встают на её место.
army-squad-disbanded = Отряд «{ $name }» уходит домой. Возврат: { $refund } { $refund ->
        [one] монета
        [few] монеты
       *[many] монет
    }.
army-potion-drunk = Зелье восстанавливает здоровье: { $amount }.
army-lightning-cast = Молния бьёт на { $damage }, у чудовища остаётся { $health }.
army-undone-element = Отменён выбор стихии «{ $name }».
army-undone-recruit = Отменён набор в отряд «{ $name }»: { $units }.
army-undone-merge = Отменено слияние в армию «{ $name }».
army-undone-disband = Отменён роспуск: «{ $name }».
army-undone-regroup = Перестроение отменено.
army-undone-potion = Покупка зелья отменена.
army-undone-lightning = Удар молнии отменён.
army-attacked = Войско бьёт на { $damage }.
army-poisoned = Яд отнимает { $damage }.
army-slain = { $name } погибает!{ $bounty ->
        [0] { "" }
       *[other] { " " }Награда: { $bounty }.
    }
army-appeared = Появляется { $name }, здоровье: { $health }.
army-healed = Целительницы лечат на { $amount }.
army-struck = { $name } бьёт на { $damage }.
army-struck-super = { $name } наносит суперудар: { $damage }.
army-fell = Потери отряда «{ $name }»: { $units }.
army-round-began = Раунд { $round }.{ $income ->
        [0] { "" }
       *[other] { " " }Доход: { $income }.
    }
army-super-announced = { $name } готовит суперудар: { $damage } на всех бойцов!
army-won = Победа!
army-wiped-out = Пал ваш последний боец.
army-kingdom-fell = Время вышло, королевство пало.

## Refusals

army-element-first = Сначала выберите стихию: { $elements }.
army-element-fixed = Стихия уже выбрана.
army-no-elements = В этом сценарии нет стихий.
army-too-few-coins = Не хватает монет: нужно { $cost }, а у вас { $coins }.
army-bad-name = В имени должно быть от 1 до { $limit } знаков, без кавычек и управляющих символов.
army-name-in-use = Имя «{ $name }» уже занято.
army-unknown-name = Нет отряда или армии с именем «{ $name }».
army-empty-squad = Отряд не может быть пустым: наймите хотя бы одного бойца.
army-too-many-units = Слишком много бойцов: предел — { $limit }.
army-no-such-unit = В этом сценарии не нанимается: { $kind }.
army-one-squad = За раунд создаётся один отряд, и в этом раунде это «{ $name }».
army-recruiting-closed = Отряд этого раунда уже слит или распущен, и вступить в него нельзя.
army-too-few-members = Для слияния нужны хотя бы два отряда или армии.
army-repeated-member = Имя «{ $name }» указано дважды.
army-different-parents = «{ $first }» и «{ $second }» стоят в разных ветвях, их нельзя слить.
army-too-deep = Наибольшая вложенность армий: { $limit }.
army-nothing-to-regroup = Перестроение не прибавит урона.
army-cannot-nest = Так построиться нельзя. Назовите каждого один раз, оставьте для ядра хотя бы двоих и не превышайте глубину вложения армий.
army-no-disbanding = В этом сценарии роспуск запрещён.
army-last-squad = Последний отряд распустить нельзя.
army-no-potion = В этом сценарии нет зелья.
army-no-lightning = В этом сценарии нет молнии.
army-no-troops = У вас нет войска. Сначала наймите отряд.
army-nothing-to-undo = В этом раунде нечего отменять.

## Hints

army-hint = Подсказка: { $steps }. Так выйдет победа в раунде { $rounds }, в живых { $survivors } { $survivors ->
        [one] боец
        [few] бойца
       *[many] бойцов
    }.
army-hint-unsure = Подсказка: { $steps }. Это выглядит лучше всего, но конца войны планировщик отсюда не видит.
army-hint-none = Планировщик не находит отсюда пути к победе, хотя перебирает не всё.
army-hint-undo = Планировщик не находит отсюда пути к победе. Отмените приказы этого раунда и спросите снова.
army-step-element = выбрать стихию «{ $name }»
army-step-recruit = нанять: { $units }
army-step-disband = распустить отряд «{ $name }»
army-step-regroup = перестроиться
army-step-potion = зелье
army-step-lightning = молния
army-step-attack = атаковать

## The position in sentences

army-look-elements = Выберите стихию командой: element ИМЯ
army-difficulty = Сложность
army-look-monster = { $name }, чудовище { $number } из { $count }, здоровье { $health } из { $full }
army-look-army = Армия «{ $name }»: урон { $damage }; { $summary }.
army-look-squad = Отряд «{ $name }»: урон { $damage }; { $platoons }.
army-look-platoon = { $name } ×{ $count }, здоровье { $health } из { $full }
army-look-inside = Входит в армию «{ $name }».

## The ending and the records

army-ending-won = Вы освободили королевство в раунде { $round }, в живых { $survivors } { $survivors ->
        [one] боец
        [few] бойца
       *[many] бойцов
    }
army-ending-wiped-out = { $name } убивает вашего последнего бойца в раунде { $round }
army-ending-too-late = Время вышло после раунда { $round }, а { $name } ещё в строю
army-ending-resigned = Вы сдались в раунде { $round }, противник — { $name }
army-ending-element = { $cause } (стихия: { $element }).
army-ending-tally = Сражено чудовищ: { $slain } из { $count }. { $name } уходит, сохранив здоровье: { $health }.
army-par-beaten = Вы превзошли планировщика!
army-par-met = Вы сравнялись с планировщиком.
army-par-missed = Важнее всего число раундов, затем число выживших.
figure-army-rounds = { $value } { $value ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
figure-army-slain = сражено чудовищ: { $value }
figure-army-survivors = выживших: { $value }

## Help

army-help =
    Сразите чудовищ одно за другим. В каждом раунде отдайте любые приказы, на которые хватает монет, и атакуйте. Войско бьёт, действует яд, целительницы лечат, чудовище отвечает. Прогноз заранее и точно показывает всё это, а до атаки приказы можно отменить.
    Гиганты | Держат удар. Если задан порядок гибели, они падают первыми.
    Лучницы | Наносят урон.
    Целительницы | Лечат только свой отряд, поэтому нанимайте их вместе с гигантами.
    Колдуны | Каждый раунд добавляют дозу яда: 5×4 — это по 5 урона 4 раунда подряд. Дозы складываются, но бонуса армии не получают.
    Отряды | Все бойцы, нанятые за раунд, образуют один отряд.
    Армии | Отметьте две части или больше из одной ветви и слейте их. Каждая армия даёт бонус, вложенные бонусы умножаются. «Строй» собирает такое дерево за вас, ставя сильнейших глубже всех.
    Роспуск | Части армии встают на её место. Отряд уходит домой и возвращает половину цены с поправкой на здоровье.
    Суперудар | Объявляется за раунд и делится между всеми бойцами, поэтому губит хрупких и раненых. Так же делится и зелье.
    Эталон | Лучшее, что нашёл планировщик: меньше раундов, затем больше выживших. Его можно превзойти.
army-help-glyphs =
    В дереве | −12 — здоровье, которое отнимет этот раунд, †2 — сколько бойцов погибнет. Стрелки влево и вправо сворачивают и разворачивают армию.
army-help-mouse =
    Наведите | на взвод — увидите его здоровье сейчас и после раунда; штриховка показывает, сколько отнимет раунд
    Щелчок | по знамени — отметить, по − — свернуть армию
    Перетащите | знамя на другое, чтобы слить их, или список, чтобы прокрутить его
army-help-lines =
    element ИМЯ | Выбрать стихию.
    recruit ИМЯ archer=3 giant=2 | Нанять бойцов в отряд этого раунда: giant, healer, archer, warlock.
    merge НОВАЯ А Б... | Слить отряды или армии в новую армию.
    regroup | Перестроить армии, поставив сильнейшие отряды глубже всех.
    disband ИМЯ | Распустить армию или отправить отряд домой.
    potion | Купить лечение, которое делится между всеми бойцами.
    lightning | Купить молнию, которая сразу бьёт чудовище.
    attack | Закончить раунд.
    undo | Отменить последний приказ этого раунда.
    hint | Спросить у планировщика приказы на этот раунд.

## Faults in a scenario

army-fault-no-units = Няма бойци за наемане. Опишете поне един от giant, healer, archer и warlock.
army-fault-no-monsters = В сценария трябва да има поне едно чудовище.
army-fault-too-poor = Тези монети може да не стигнат за нито един боец и тогава първият рунд не може да се изиграе: доходът идва едва след атака.
army-fault-replaced = Всяка стихия има свое вместо това, затова записът не променя нищо. Редактирайте { $instead } и подобните.
army-fault-kind-twice = В реда на гибелта два пъти е посочено: { $kind }.
army-fault-element-id = Идентификаторът на стихия не може да е празен или да съдържа кавичка.
army-fault-portrait = Портретът не може да е по-голям от { $width }×{ $lines } знака.
army-no-trial = В армията няма етажи и предмети, затова --floor и --give не важат.

## Commands

command-attack = Атака
command-recruit = Наеми
command-mark = Избор
command-merge = Слей
command-regroup = Строй
command-disband = Разпусни
command-buy-potion = Отвара
command-lightning = Мълния
command-briefing = Сводка
command-follow-hint = По съвета

## The screen

army-introduction = { $name }. Съберете войска и убийте чудовищата. Тук няма случайност.
army-fact-round = Рунд { $round }
army-fact-coins = Монети { $coins }
army-fact-damage = Щети { $damage }
army-fact-difficulty = { $difficulty ->
        [easy] Лесно
       *[normal] Нормално
        [hard] Трудно
    }
army-fact-par = Еталон { $rounds } { $rounds ->
        [one] рунд
       *[other] рунда
    }
army-par = Еталон: победа в рунд { $rounds } с { $survivors } { $survivors ->
        [one] оцелял
       *[other] оцелели
    }.
army-choose-element = Изберете стихия
army-choose = Избери
army-troops = Войска
army-troops-legend = здраве · щети
army-no-troops-yet = Още нямате войска. Натиснете { $key }, за да наемете отряд: едни бойци да поемат ударите, други да удрят.
army-summary = { $units } { $units ->
        [one] боец
       *[other] бойци
    }, бонус +{ $bonus }
army-next-blow = Следващ удар: { $damage }
army-next-super = СУПЕРУДАР сега: { $damage }
army-blow-from = { $blow } ({ $name })
army-no-next-blow = Загива, без да удари
army-super-in = Супер { $damage } след { $rounds } { $rounds ->
        [one] рунд
       *[other] рунда
    }
army-poison-in = Отрова: { $damage } за { $rounds } { $rounds ->
        [one] рунд
       *[other] рунда
    }
army-unit-health = здраве { $health }
army-unit-damage = щети { $damage }
army-unit-healing = лекува { $healing }
army-unit-poison = отрова { $damage }×{ $rounds }
army-offer-unit = { $name }: цена { $price }, { $figures }.
army-offer-potion = Отвара: цена { $price }, лекува { $healing } общо за всички.
army-offer-lightning = Мълния: цена { $price }, щети { $damage }.
army-volunteers = Доброволци идват даром: { $units }.
army-monster-figures = здраве { $health }, удар { $damage }
army-monster-super = суперудар { $damage } на всеки { $every } рунда
army-monster-bounty = награда { $bounty }
army-rule-bonus = Армията добавя { $percent }% към щетите на частите си.
army-rule-kill-order = Обикновеният удар поразява бойците един по един, в този ред: { $order }.
army-rule-spread = Всеки удар се разпределя между всички бойци.
army-rule-limit = След рунд { $limit } кралството пада.
# Offered names, with spaces between them.
army-squad-names = Лисици Сови Язовци Гарвани Видри Зайци Глигани Оси Елени Рисове Чапли Къртици Смоци Врани Хрътки Мечки Дроздове Овни Щуки Вълци Соколи Лосове Белки Орли
army-army-names = Рат Легион Гвардия Авангард Фаланга Кохорта Колона Дружина

## Forms

army-form-recruit = Наемане на отряд
army-form-merge = Сливане в армия
army-form-name = Име:
army-form-cancel = Отказ
army-form-members = Състав: { $members }
army-form-cost = Цена { $cost }, остават монети: { $left }
army-form-damage = Щети { $before } → { $after }
army-form-how = Въведете брой или ползвайте ← →. ← от нула взема, колкото стигат монетите.
army-doom = Тази атака губи войната
army-doom-think = Ще помисля още
army-doom-attack = Атакувай въпреки това

## The forecast

army-forecast = Ако атакувате сега
army-forecast-deal = Нанасяте { $damage }.
army-forecast-poison = Отрова: { $damage }.
army-forecast-left = На чудовището остават { $health }.
army-forecast-slain = { $name } загива.
army-forecast-healing = Лечение: { $amount }.
army-forecast-nobody = Никой не загива.
army-forecast-fallen = Загуби: { $units }.
army-forecast-wiped-out = Загиват всички и войната е загубена.
army-forecast-too-late = Времето изтича и кралството пада.

## Events

army-element-chosen = Вашата стихия: { $name }.
army-recruited = В отряд „{ $name }“ влизат: { $units }. Цена: { $cost } { $cost ->
        [one] монета
       *[other] монети
    }.
army-merged = Създадена е армия „{ $name }“: { $members }. Вашите щети: { $damage }.
army-regrouped = Войската се престроява. Вашите щети: { $damage }.
army-army-disbanded = Армия „{ $name }“ е разпусната и частите ѝ заемат мястото ѝ.
army-squad-disbanded = Отряд „{ $name }“ се прибира. Връщат ви се { $refund } { $refund ->
        [one] монета
       *[other] монети
    }.
army-potion-drunk = Отварата възстановява { $amount } здраве.
army-lightning-cast = Мълнията нанася { $damage }, на чудовището остават { $health }.
army-undone-element = Изборът на стихия „{ $name }“ е отменен.
army-undone-recruit = Наемането в отряд „{ $name }“ е отменено: { $units }.
army-undone-merge = Сливането в армия „{ $name }“ е отменено.
army-undone-disband = Разпускането на „{ $name }“ е отменено.
army-undone-regroup = Престрояването е отменено.
army-undone-potion = Покупката на отвара е отменена.
army-undone-lightning = Мълнията е отменена.
army-attacked = Войската нанася { $damage }.
army-poisoned = Отровата отнема { $damage }.
army-slain = { $name } загива!{ $bounty ->
        [0] { "" }
       *[other] { " " }Награда: { $bounty }.
    }
army-appeared = Идва { $name } с { $health } здраве.
army-healed = Лечителките възстановяват { $amount }.
army-struck = { $name } удря за { $damage }.
army-struck-super = { $name } нанася суперудар: { $damage }.
army-fell = Загуби в „{ $name }“: { $units }.
army-round-began = Рунд { $round }.{ $income ->
        [0] { "" }
       *[other] { " " }Приход: { $income }.
    }
army-super-announced = { $name } готви суперудар: { $damage } върху всички!
army-won = Победа!
army-wiped-out = Падна и последният ви боец.
army-kingdom-fell = Времето изтече и кралството падна.

## Refusals

army-element-first = Първо изберете стихия: { $elements }.
army-element-fixed = Стихията вече е избрана.
army-no-elements = В този сценарий няма стихии.
army-too-few-coins = Монетите не стигат: трябват { $cost }, а имате { $coins }.
army-bad-name = Името е от 1 до { $limit } знака, без кавички и управляващи символи.
army-name-in-use = Името „{ $name }“ е заето.
army-unknown-name = Няма отряд или армия с име „{ $name }“.
army-empty-squad = Отрядът не може да е празен: наемете поне един боец.
army-too-many-units = Твърде много бойци: границата е { $limit }.
army-no-such-unit = В този сценарий не се наема: { $kind }.
army-one-squad = На рунд се създава един отряд и в този рунд това е „{ $name }“.
army-recruiting-closed = Отрядът от този рунд вече е слят или разпуснат и в него не може да се влезе.
army-too-few-members = За сливане трябват поне два отряда или армии.
army-repeated-member = Името „{ $name }“ е посочено два пъти.
army-different-parents = „{ $first }“ и „{ $second }“ са в различни клонове и не могат да се слеят.
army-too-deep = Най-голямата вложеност на армиите е { $limit }.
army-nothing-to-regroup = Престрояването няма да добави щети.
army-cannot-nest = Такъв строй е невъзможен. Посочете всеки по веднъж, оставете поне два за ядрото и не надвишавайте допустимата дълбочина на армиите.
army-no-disbanding = В този сценарий няма разпускане.
army-last-squad = Последният отряд не може да се разпусне.
army-no-potion = В този сценарий няма отвара.
army-no-lightning = В този сценарий няма мълния.
army-no-troops = Нямате войска. Първо наемете отряд.
army-nothing-to-undo = В този рунд няма какво да се отмени.

## Hints

army-hint = Съвет: { $steps }. Така печелите в рунд { $rounds } с { $survivors } { $survivors ->
        [one] оцелял
       *[other] оцелели
    }.
army-hint-unsure = Съвет: { $steps }. Това изглежда най-добре, но планировчикът не вижда края на войната оттук.
army-hint-none = Планировчикът не намира път към победата оттук, макар да не опитва всичко.
army-hint-undo = Планировчикът не намира път към победата оттук. Отменете заповедите от този рунд и попитайте пак.
army-step-element = изберете стихия „{ $name }“
army-step-recruit = наемете: { $units }
army-step-disband = разпуснете отряд „{ $name }“
army-step-regroup = престройте се
army-step-potion = отвара
army-step-lightning = мълния
army-step-attack = атакувайте

## The position in sentences

army-look-elements = Изберете стихия с: element ИМЕ
army-difficulty = Трудност
army-look-monster = { $name }, чудовище { $number } от { $count }, здраве { $health } от { $full }
army-look-army = Армия „{ $name }“: щети { $damage }; { $summary }.
army-look-squad = Отряд „{ $name }“: щети { $damage }; { $platoons }.
army-look-platoon = { $name } ×{ $count }, здраве { $health } от { $full }
army-look-inside = Влиза в армия „{ $name }“.

## The ending and the records

army-ending-won = Освободихте кралството в рунд { $round } с { $survivors } { $survivors ->
        [one] оцелял
       *[other] оцелели
    }
army-ending-wiped-out = { $name } уби последния ви боец в рунд { $round }
army-ending-too-late = Времето изтече след рунд { $round }, а { $name } оцеля
army-ending-resigned = Предадохте се в рунд { $round } пред { $name }
army-ending-element = { $cause } (стихия: { $element }).
army-ending-tally = Убити чудовища: { $slain } от { $count }. { $name } остава с { $health } здраве.
army-par-beaten = Надминахте планировчика!
army-par-met = Изравнихте се с планировчика.
army-par-missed = Първо се броят рундовете, после оцелелите.
figure-army-rounds = { $value } { $value ->
        [one] рунд
       *[other] рунда
    }
figure-army-slain = убити чудовища: { $value }
figure-army-survivors = оцелели: { $value }

## Help

army-help =
    Убийте чудовищата едно след друго. Във всеки рунд дайте заповедите, които можете да платите, и атакувайте. Войската удря, отровата действа, лечителките лекуват и чудовището отвръща. Прогнозата показва всичко това предварително и точно, а до атаката заповедите могат да се отменят.
    Великани | Поемат ударите. Ако има ред на гибелта, падат първи.
    Стрелци | Нанасят щетите.
    Лечителки | Лекуват само своя отряд, затова ги наемайте заедно с великани.
    Магове | Всеки рунд добавят доза отрова: 5×4 значи по 5 щети 4 рунда поред. Дозите се трупат, но не получават бонус от армия.
    Отряди | Всички бойци, наети в един рунд, образуват един отряд.
    Армии | Изберете две или повече части от един клон и ги слейте. Всяка армия дава бонус, а вложените бонуси се умножават. „Строй“ подрежда такова дърво вместо вас, с най-силните най-навътре.
    Разпускане | Частите на армията заемат мястото ѝ. Отрядът се прибира и връща половината си цена според здравето си.
    Суперудар | Обявява се рунд по-рано и се разпределя между всички, затова убива крехките и ранените. Така се разпределя и отварата.
    Еталон | Най-доброто, намерено от планировчика: най-малко рундове, после най-много оцелели. Може да се надмине.
army-help-glyphs =
    В дървото | −12 е здравето, което този рунд ще отнеме, а †2 са бойците, които ще загинат. Наляво и надясно свиват и разгъват армия.
army-help-mouse =
    Посочете | взвод, за да видите здравето му сега и след рунда; щрихите показват колко ще отнеме рундът
    Щракване | върху знаме го избира, а върху − свива армията
    Плъзнете | знаме върху друго, за да ги слеете, или списъка, за да го превъртите
army-help-lines =
    element ИМЕ | Избор на стихия.
    recruit ИМЕ archer=3 giant=2 | Наемане в отряда от този рунд: giant, healer, archer, warlock.
    merge НОВА А Б... | Сливане на отряди или армии в нова армия.
    regroup | Престрояване на армиите с най-силните отряди най-навътре.
    disband ИМЕ | Разпускане на армия или отряд.
    potion | Лечение, което се разпределя между всички бойци.
    lightning | Мълния, която веднага удря чудовището.
    attack | Край на рунда.
    undo | Отмяна на последната заповед от този рунд.
    hint | Съвет от планировчика за този рунд.

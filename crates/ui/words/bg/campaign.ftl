## Faults in a campaign

campaign-fault-act-count = Кампанията има по едно действие за всяко чудовище. Действия: { $acts }. Чудовища: { $monsters }.
campaign-fault-no-stairs = Действието свършва при стълби надолу, а най-дълбокият етаж с такива е { $deepest }.
campaign-fault-order = Действието трябва да свършва по-дълбоко от предишното, а то свършва на етаж { $before }.
campaign-fault-last-boons = Дарът е за следващото спускане, затова последното действие не може да дава дарове.
campaign-fault-boon-id = Идентификаторът на дар не може да е празен или да съдържа двойна кавичка.
campaign-fault-vault-drawn = Етаж { $floor } не се генерира. Нарисувайте входа на тъмницата върху картата му.
campaign-fault-vault-beyond = Никое действие не стига до етаж { $floor }.
campaign-fault-captive = Пленникът трябва да е от род войски, който всяка стихия има, а { $kind } не е такъв.
campaign-floor-past-first-act = Кампанията започва от първото действие, затова --floor може да е най-много { $last }.

## Commands

command-vault = Влез в тъмницата
command-council = Войска

## The strip

campaign-strip-act = Действие { $act }/{ $acts }
campaign-strip-monster = { $name } след етаж { $floor }
campaign-strip-lacks = Не достигат { $coins }¢
campaign-strip-counting = Пресмятане…
campaign-strip-ready = Войската е готова
campaign-strip-hopeless = Не се вижда победа
campaign-strip-weapon = оръжие +{ $percent }%
campaign-strip-swap = оръжие +{ $now }→{ $then }%
campaign-strip-captives = { $count } { $count ->
        [one] спасен
       *[other] спасени
    }
campaign-strip-waiting = В новия отряд { $count ->
        [one] влиза { $count } спасен
       *[other] влизат { $count } спасени
    }
campaign-strip-sure = Изходът спасява { $count }
campaign-strip-best = Със здраве { $health } спасявате { $count }
campaign-strip-battle = Битка

## The coming battle

campaign-act = Действие { $act }
campaign-coming = Наближава { $monster }.
campaign-lacks = За победа не { $coins ->
        [one] достига { $coins } монета
       *[other] достигат около { $coins } монети
    }.
campaign-ready = Войската има с какво да победи.
campaign-hopeless = Планировчикът не намира победа на никаква цена.
campaign-planner-wins = С тези хора и това оръжие планировчикът побеждава с { $coins }¢.
campaign-chest-holds = Във всеки сандък има { $coins }¢.
campaign-vault-floors = { $count ->
        [one] В това действие има тъмница на етаж
       *[other] В това действие има тъмници на етажи
    } { $floors }.
campaign-rest-is-kept = Оцелелите и неизхарчените монети остават с вас.
campaign-term-battle = Битка
campaign-term-veterans = Ветерани
campaign-term-coins = Монети
campaign-term-captives = Спасени
campaign-term-weapon = Оръжие
campaign-battle-after = След етаж { $floor }.
campaign-purse = { $coins } ({ $carried } у вас, { $kept } в хазната){ $promised ->
        [0] { "" }
       *[other] { " " }и още { $promised } у пазача на последните стълби
    }
campaign-weapon-helps = Добавя { $percent }% към щетите на войската.
campaign-weapon-wanted = Не помага. Търсете омагьосано срещу чертата „{ $traits }“.
campaign-weapon-idle = Не помага срещу това чудовище.
campaign-nobody = никой
campaign-unit = { $kind ->
        [giant] Великан
        [healer] Лечителка
        [archer] Стрелец
       *[warlock] Магьосник
    }
campaign-advantage-changed = { $percent ->
        [0] Оръжието ви вече не помага на войската.
       *[other] Оръжието ви добавя { $percent }% към щетите на войската.
    }

## Vaults

campaign-at-vault = Можете да влезете и да спасите { $most ->
        [one] един пленник
       *[other] до { $most } пленници
    }.
campaign-term-exit = За изхода
campaign-term-best = За най-добро здраве
campaign-term-lack = Не достигат
campaign-extra = Още { $units }. С по един по-малко за всеки { $step } здраве под него.
campaign-lack-falls = { $now }¢ → { $least }¢, в най-добрия случай { $best }¢
campaign-vault-rules = Това е главоблъсканица с доказано решение. Тъмницата се отваря само веднъж. Неуспехът струва само наградата. Няма подсказки, а с връщане на ход или ново начало губите допълнителните пленници.
campaign-enter = Влез
campaign-not-yet = Още не
campaign-sure = Сигурни ли сте?
campaign-stay = Продължи играта
campaign-leave = Напусни тъмницата
campaign-leave-briefly = Излез
campaign-leave-about = Тъмницата няма да се отвори отново и пленниците остават вътре.
campaign-forfeit = Върни назад
campaign-forfeit-about = С връщането на ход губите допълнителните пленници. Останалите още може да спасите.
campaign-fall = Все пак се бий
campaign-fall-about = Ще загубите тази битка и тъмницата ще се затвори завинаги.
campaign-vault-goal = За да спасите всички, стигнете до изхода със здраве { $health }.
campaign-forfeited = Допълнителните пленници са загубени. Останалите още може да спасите.
campaign-vault-open = Печатът е счупен
campaign-vault-shut = Печатът издържа
campaign-vault-solved = Стигате до изхода със здраве { $health }. Най-доброто възможно е { $best }.
campaign-vault-perfect = Стигате до изхода със здраве { $health }. По-добре не може.
campaign-vault-failed = Падате и се свестявате пред вратата, без нито една нова рана. Тъмницата е затворена завинаги.
campaign-vault-left = Напускате тъмницата и тя се затваря завинаги.
campaign-freed = В новия ви отряд ще влязат: { $units }.

## Battles and boons

campaign-march-title = Тези стълби водят към битката
campaign-march-short = Това е по бърза сметка, така че много добър план все още може да победи.
campaign-march = Поведи войската
campaign-brought = Носите { $coins } { $coins ->
        [one] монета
       *[other] монети
    }{ $captives ->
        [0] .
        [one] { " " }и водите един спасен пленник.
       *[other] { " " }и водите { $captives } спасени пленници.
    }
campaign-army-coins = Заедно с хазната войската има { $coins }¢.
campaign-no-army = Няма кого да поведете, нито с какво да наемете войска.
campaign-choose-boon = Изберете дар
campaign-boon-taken = Вашият дар: { $name }.
campaign-rested = Почивката ви връща { $health } здраве.
campaign-lockpicks = Шперцове
campaign-potion-room = Места за отвари

## Refusals

campaign-not-now = { $phase ->
       *[dungeon] В подземието това не може.
        [vault] В тъмницата това не може.
        [battle] В битка това не може.
        [boon] Първо изберете дар.
    }
campaign-no-vault-here = Тук няма вход към тъмница.
campaign-no-such-boon = Такъв дар не се предлага. Изберете измежду: { $offered }.
campaign-would-leave-no-army = Така ще останете без войска и без монети за нея.
campaign-no-hints = В кампанията подсказки има само в битките.

## The line modes

campaign-type-enter = Въведете enter, за да влезете в тъмницата, или look, за да чуете наградата.
campaign-type-leave = Въведете leave, за да напуснете тъмницата.
campaign-type-descend = От тези стълби descend води към битката.

## The ending

campaign-term-monsters = Чудовища
campaign-term-reached = Достигнато
campaign-term-vaults = Тъмници
campaign-term-boons = Дарове
campaign-out-of = повалени: { $part } от { $all }
campaign-vault-tally = решени: { $solved } от { $entered }, спасени пленници: { $freed }

## Help

campaign-help =
    Всяко действие е спускане през няколко етажа, а после битка с чудовището на това действие. Героят запазва показателите и снаряжението си, а войската — оцелелите и монетите. Гибелта на героя или на войската слага край на кампанията.
    Горният ред | Показва идващото чудовище и колко монети не достигат на войската, за да победи при добра игра. Със запас битката е по-лека.
    Монети | Дават ги сандъците и босовете. С тях наемате бойци.
    Тъмници | Във всяка има главоблъсканица: може да влезете или да я подминете. Пленниците влизат в новия ви отряд и са толкова повече, колкото по-близо до най-доброто е здравето ви на изхода. С връщане на ход или ново начало губите тази добавка. Неуспехът струва само наградата.
    Оръжие | Омагьосаното срещу чертата на чудовището усилва войската, ако го държите в началото на битката.
    Дарове | За всяка победа героят получава по един, завинаги.
campaign-help-mouse =
    Посочете | сведение в горния ред, за да видите какво означава
    Щракване | върху горния ред показва състоянието на армията
campaign-help-lines =
    enter | Влизате в тъмницата, пред която стоите.
    leave | Отказвате се от тъмницата, в която сте.
    descend | На последния етаж от действието: връщате се при войската.
    boon ИМЕ | Вземате дар след победа.

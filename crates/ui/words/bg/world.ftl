## Faults in formulas

formula-backwards = Диапазонът { $low }-{ $high } е обърнат. Две числа с тире между тях са диапазон, затова по-малкото трябва да е първо.
formula-decimal = Във формулите има само цели числа. Запишете { $written } като дроб и делете накрая, защото делението закръгля надолу: x * { $numerator } / { $denominator }.
formula-division-by-zero = Тук се дели на нула.
formula-no-sides = Зарът трябва да има поне една страна.
formula-number-too-large = Числото е твърде голямо: границата е { $limit }.
formula-too-deep = Скобите са вложени твърде дълбоко: границата е { $limit }.
formula-too-many-dice = Формулата хвърля твърде много зарове: границата е { $limit }.
formula-unclosed = Тази скоба не е затворена.
formula-unexpected = „{ $found }“ не е на мястото си. Формулата изглежда така: 4, 3-7, 2d6+1 или 1d8 + str/2.
formula-unfinished = Формулата свършва там, където трябва да има число или име.

## Faults in generated floors

generate-floors-backwards = Етажите от { $first } до { $last } са в обратен ред. По-малкият номер трябва да е първи.
generate-room-sealed = До тази клетка не може да се стигне от врата или отвор във външната стена на стаята. Сандъците препречват пътя.
generate-room-too-large = За тази стая е нужен етаж с ширина поне { $width } и височина поне { $height }.
generate-room-two-ends = В една стая може да има само един от знаците <, > и @.
generate-rooms-too-full = Нещата в тези стаи общо са повече от границата: { $limit }.
generate-stairs-coincide = Стълбите на горния и на долния етаж се падат в една клетка (ред { $row }, колона { $column }), а тя не може да побере и двете.
generate-stairs-outside = Стълбите не съвпадат: на съседния етаж те са извън този (ред { $row }, колона { $column }). Увеличете width или height.
generate-too-many-chests = Сандъците на този етаж, заедно с тези в стаите му, може да станат повече от границата: { $limit }.
generate-too-many-dice = Създаването на този етаж може да отнеме { $dice } хвърляния на зар, а границата е { $limit }. За всеки сандък се хвърлят „lock“ и „coins“, а за всяка група врагове — „group“. Намалете заровете в тях или броя на сандъците или враговете.

## Mistakes in a dungeon that do not stop play

flaw-health-above-most = Началното здраве не може да надхвърля maxhp, а то е { $most }.
flaw-legend-unused = Генерираният етаж няма карта, затова легендата му не се чете. Използвайте generate.always или нарисувана стая.
flaw-name-misspelt = Няма слот или белег „{ $id }“. Може би имате предвид „{ $nearest }“.
flaw-stairs-to-nowhere = Тези стълби не водят никъде: над първия етаж няма нищо.
flaw-stat-like-dice = Характеристика не може да се казва „{ $stat }“, защото във формула това е зар.

## Warnings about a dungeon

warning-near-stairs = Заради съседните етажи двете стълби на този са само на { $steps } { $steps ->
        [one] стъпка
       *[other] стъпки
    } една от друга (ред { $up_row }, колона { $up_column } и ред { $down_row }, колона { $down_column }) и героят може да го прескочи. Преместете „>“ горе или „<“ долу.
warning-unused = { $table ->
        [enemies] Врагът „{ $id }“ не се среща никъде. Задайте му spawn на генериран етаж с врагове или го посочете в легенда или в generate.always.
        [items] Предметът „{ $id }“ не се среща никъде. Задайте му spawn на генериран етаж или го посочете в легенда или в generate.always.
        [rooms] Стаята „{ $id }“ не се среща никъде. Задайте ѝ spawn на достатъчно голям генериран етаж със стаи или я посочете в generate.always.
       *[landmarks] Забележителността „{ $id }“ не се среща никъде. Посочете я в легенда или в generate.always.
    }

## Faults in formulas

formula-backwards = Диапазонът { $low }-{ $high } е обърнат. Две числа с тире между тях са диапазон, затова по-малкото трябва да е първо.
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
generate-stairs-coincide = Стълбите на горния и на долния етаж се падат в една клетка (ред { $row }, колона { $column }), а тя не може да побере и двете.
generate-stairs-outside = Стълбите не съвпадат: на съседния етаж те са извън този (ред { $row }, колона { $column }). Увеличете width или height.

## Mistakes in a dungeon that do not stop play

flaw-health-above-most = Началното здраве не може да надхвърля maxhp, а то е { $most }.
flaw-legend-unused = Генерираният етаж няма карта, затова легендата му не се чете. Използвайте generate.always или нарисувана стая.
flaw-name-misspelt = Няма слот или белег „{ $id }“. Може би имате предвид „{ $nearest }“.
flaw-stairs-to-nowhere = Тези стълби не водят никъде: над първия етаж няма нищо.
flaw-stat-like-dice = Характеристика не може да се казва „{ $stat }“, защото във формула това е зар.

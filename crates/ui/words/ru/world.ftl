## Faults in formulas

formula-backwards = Диапазон { $low }-{ $high } записан наоборот. Два числа через дефис — это диапазон, поэтому меньшее должно идти первым.
formula-division-by-zero = Здесь деление на ноль.
formula-no-sides = У кости должна быть хотя бы одна грань.
formula-number-too-large = Число слишком велико: предел — { $limit }.
formula-too-deep = Скобки вложены слишком глубоко: предел — { $limit }.
formula-too-many-dice = В формуле слишком много костей: предел — { $limit }.
formula-unclosed = Эта скобка не закрыта.
formula-unexpected = «{ $found }» здесь не к месту. Формула выглядит так: 4, 3-7, 2d6+1 или 1d8 + str/2.
formula-unfinished = Формула обрывается там, где должно быть число или имя.

## Faults in generated floors

generate-floors-backwards = Этажи с { $first } по { $last } записаны наоборот. Меньший номер должен идти первым.
generate-room-sealed = До этой клетки нельзя дойти от двери или проёма во внешней стене комнаты. Сундуки преграждают путь.
generate-room-too-large = Этой комнате нужен этаж шириной не меньше { $width } и высотой не меньше { $height }.
generate-room-two-ends = В комнате может быть только один из знаков <, > и @.
generate-stairs-coincide = Лестницы верхнего и нижнего этажей приходятся на одну клетку (строка { $row }, столбец { $column }), а обе в ней не поместятся.
generate-stairs-outside = Лестницы не совпадают: на соседнем этаже лестница стоит за пределами этого (строка { $row }, столбец { $column }). Увеличьте width или height.

## Mistakes in a dungeon that do not stop play

flaw-health-above-most = Начальное здоровье не может превышать maxhp, а оно равно { $most }.
flaw-legend-unused = У создаваемого этажа нет карты, поэтому легенда не читается. Используйте generate.always или нарисованную комнату.
flaw-name-misspelt = Слота или признака «{ $id }» нет. Возможно, имелось в виду «{ $nearest }».
flaw-stairs-to-nowhere = Эта лестница никуда не ведёт: над первым этажом ничего нет.
flaw-stat-like-dice = Характеристику нельзя назвать «{ $stat }»: в формуле это кость.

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

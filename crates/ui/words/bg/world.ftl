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

compass-left = на запад
compass-right = на изток
compass-up = на север
compass-down = на юг
compass-here = тук

compass-left = на запад
compass-right = на восток
compass-up = на север
compass-down = на юг
compass-here = здесь

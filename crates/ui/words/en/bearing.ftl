compass-left = west
compass-right = east
compass-up = north
compass-down = south
compass-here = here

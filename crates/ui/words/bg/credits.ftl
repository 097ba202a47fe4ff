credits =
    Undercroft е свободен софтуер под лиценз MIT или Apache 2.0.
    Нивата, текстовете и преводите са създадени от модел.
    Картинките са от game-icons.net, с автори Lorc, Delapouite, Skoll, Cathelineau, Sbed, Caro Asercion, Willdabeast, Lucas, Carl Olsen, DarkZaitzev, Felbrigg и Starseeker, под CC BY 3.0. В играта са оцветени.
    Шрифтовете и останалото са изброени във файла CREDITS.md.

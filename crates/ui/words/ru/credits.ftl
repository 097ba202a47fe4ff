credits =
    Undercroft — свободная программа под лицензией MIT или Apache 2.0.
    Уровни, тексты и переводы созданы моделью.
    Картинки взяты с game-icons.net, их авторы — Lorc, Delapouite, Skoll, Cathelineau, Sbed, Caro Asercion, Willdabeast, Lucas, Carl Olsen, DarkZaitzev, Felbrigg и Starseeker, лицензия CC BY 3.0. В игре они окрашены.
    Шрифты и остальное перечислены в файле CREDITS.md.

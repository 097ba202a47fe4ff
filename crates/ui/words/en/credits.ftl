credits =
    Undercroft is free software, under the MIT or the Apache 2.0 licence.
    Its levels, texts and translations are model-made.
    The pictures are from game-icons.net, by Lorc, Delapouite, Skoll, Cathelineau, Sbed, Caro Asercion, Willdabeast, Lucas, Carl Olsen, DarkZaitzev, Felbrigg and Starseeker, under CC BY 3.0. They are shown tinted.
    The file CREDITS.md lists the fonts and the rest.

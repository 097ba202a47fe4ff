//! The names and pictures of generated levels, in English, Russian and Bulgarian.

use undercroft_engine::{Chance, Text};

/// A picture's id, and a name in each language.
type NamedPicture = (&'static str, [&'static str; 3]);

pub(super) const HEROES: &[NamedPicture] = &[
    ("barbute", ["Bron", "Брон", "Брон"]),
    ("visored-helm", ["Radko", "Радко", "Радко"]),
    ("viking-helmet", ["Ivar", "Ивар", "Ивар"]),
];

/// From the weakest, as are the weapons and spells: two for each position in the queue.
pub(super) const MELEE_ENEMIES: &[NamedPicture] = &[
    ("rat", ["Rat", "Крыса", "Плъх"]),
    ("slime", ["Slime", "Слизень", "Слуз"]),
    ("bat", ["Bat", "Нетопырь", "Прилеп"]),
    ("hanging-spider", ["Spider", "Паук", "Паяк"]),
    ("goblin-head", ["Goblin", "Гоблин", "Гоблин"]),
    ("snake", ["Viper", "Гадюка", "Пепелянка"]),
    ("wolf-head", ["Wolf", "Волк", "Вълк"]),
    ("bandit", ["Bandit", "Разбойник", "Разбойник"]),
    ("skeleton", ["Skeleton", "Скелет", "Скелет"]),
    ("shambling-zombie", ["Zombie", "Зомби", "Зомби"]),
    ("orc-head", ["Orc", "Орк", "Орк"]),
    ("scorpion", ["Scorpion", "Скорпион", "Скорпион"]),
    ("bear-head", ["Bear", "Медведь", "Мечка"]),
    ("mummy-head", ["Mummy", "Мумия", "Мумия"]),
    ("troll", ["Troll", "Тролль", "Трол"]),
    ("werewolf", ["Werewolf", "Оборотень", "Върколак"]),
    ("ogre", ["Ogre", "Огр", "Огър"]),
    ("gargoyle", ["Gargoyle", "Горгулья", "Гаргойл"]),
    ("minotaur", ["Minotaur", "Минотавр", "Минотавър"]),
    ("cyclops", ["Cyclops", "Циклоп", "Циклоп"]),
    ("rock-golem", ["Golem", "Голем", "Голем"]),
    ("hydra", ["Hydra", "Гидра", "Хидра"]),
    ("dragon-head", ["Dragon", "Дракон", "Змей"]),
];

pub(super) const CASTERS: &[NamedPicture] = &[
    ("witch-face", ["Witch", "Ведьма", "Вещица"]),
    ("ghost", ["Ghost", "Призрак", "Призрак"]),
    ("imp", ["Imp", "Бес", "Дяволче"]),
    ("warlock-hood", ["Warlock", "Колдун", "Магьосник"]),
];

pub(super) const WEAPONS: &[NamedPicture] = &[
    ("plain-dagger", ["Dagger", "Кинжал", "Кама"]),
    ("flanged-mace", ["Mace", "Булава", "Боздуган"]),
    ("broadsword", ["Sword", "Меч", "Меч"]),
    ("battle-axe", ["Axe", "Секира", "Секира"]),
    ("halberd", ["Halberd", "Алебарда", "Алебарда"]),
    ("warhammer", ["Hammer", "Молот", "Чук"]),
];

pub(super) const SPELLS: &[NamedPicture] = &[
    ("sparkles", ["Spark", "Искра", "Искра"]),
    ("ice-bolt", ["Frost", "Стужа", "Мраз"]),
    ("fireball", ["Flame", "Пламя", "Пламък"]),
    ("lightning-arc", ["Lightning", "Молния", "Мълния"]),
    ("meteor-impact", ["Meteor", "Метеор", "Метеор"]),
];

pub(super) const ENEMY_WEAPON: [&str; 3] = ["Blow", "Удар", "Удар"];
pub(super) const ENEMY_SPELL: [&str; 3] = ["Hex", "Порча", "Проклятие"];

const TITLE_NOUNS: &[[&str; 3]] = &[
    ["Crypt", "Склеп", "Крипта"],
    ["Cellar", "Погреб", "Изба"],
    ["Hall", "Зал", "Зала"],
    ["Tomb", "Гробница", "Гробница"],
    ["Maze", "Лабиринт", "Лабиринт"],
    ["Lair", "Логово", "Леговище"],
    ["Gallery", "Галерея", "Галерия"],
    ["Shrine", "Святилище", "Светилище"],
];

const TITLE_SUFFIXES: &[[&str; 3]] = &[
    ["of echoes", "эха", "на ехото"],
    ["of ashes", "пепла", "на пепелта"],
    ["of whispers", "шёпота", "на шепота"],
    ["of the lost king", "забытого короля", "на забравения крал"],
    ["of cold stars", "холодных звёзд", "на студените звезди"],
    ["of patience", "терпения", "на търпението"],
    ["of thorns", "терний", "на тръните"],
    ["of the last candle", "последней свечи", "на последната свещ"],
    ["of rust", "ржавчины", "на ръждата"],
    ["of shadows", "теней", "на сенките"],
];

/// The entry at a rank, or the strongest if there are fewer.
pub(super) fn ranked(entries: &[NamedPicture], rank: u32) -> (&'static str, Text) {
    let (picture, name) = entries[(rank as usize).min(entries.len() - 1)];
    (picture, Text::translated(name))
}

pub(super) fn pick(entries: &[NamedPicture], chance: &mut Chance) -> (&'static str, Text) {
    ranked(entries, chance.below(entries.len() as u32))
}

pub(super) fn title(chance: &mut Chance) -> Text {
    let [noun, suffix] =
        [TITLE_NOUNS, TITLE_SUFFIXES].map(|all| all[chance.below(all.len() as u32) as usize]);
    let titles = [0, 1, 2].map(|language| format!("{} {}", noun[language], suffix[language]));
    Text::translated(titles.each_ref().map(String::as_str))
}

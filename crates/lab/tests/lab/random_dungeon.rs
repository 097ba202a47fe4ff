//! Valid content for the rogue, made at random.

use undercroft_engine::Chance;
use undercroft_engine::content::Content;
use undercroft_rogue::{Behaviour, Dungeon};

struct ContentWriter {
    chance: Chance,
    /// Whether numbers go to their limits, which makes most games absurd.
    is_extreme: bool,
}

/// A dungeon of four generated floors. Every other seed's has extreme numbers.
pub fn random_dungeon(seed: u64) -> Dungeon {
    let mut writer = ContentWriter { chance: Chance::new(seed, 0), is_extreme: seed % 2 == 1 };
    let mut lines = vec![writer.hero()];
    lines.extend((0..12).map(|index| writer.item(index)));
    lines.extend(('a'..='f').map(|glyph| writer.enemy(glyph)));
    lines.extend((0..4).map(|_| writer.floor()));
    let text = lines.join("\n");
    Dungeon::check(&toml::from_str(&text).unwrap()).unwrap_or_else(|it| panic!("{it:?}\n{text}"))
}

impl ContentWriter {
    fn pick(&mut self, choices: &[&str]) -> String {
        self.chance.pick(choices).unwrap().to_string()
    }

    fn number(&mut self, low: i32, high: i32) -> i32 {
        match self.is_extreme && self.chance.percent(15) {
            true if low < 0 && self.chance.percent(50) => -1_000_000_000,
            true => 1_000_000_000,
            false => self.chance.between(low, high),
        }
    }

    fn formula(&mut self, low: i32, high: i32) -> String {
        let shapes = ["N", "(N) + 1d3", "(N) + str / 4", "max(N, 0-2)", "(N) * level / level"];
        let extreme = ["(N) * hp * maxhp", "(N) / (str - 3)", "-(N) * 2d6"];
        let is_extreme = self.is_extreme && self.chance.percent(15);
        let shape = self.pick(if is_extreme { &extreme } else { &shapes });
        format!("'{}'", shape.replace('N', &self.number(low, high).to_string()))
    }

    fn hero(&mut self) -> String {
        let health = self.number(60, 400);
        format!(
            "slots = ['head', 'hand']
            traits = ['ice', 'fire']
            stats.str = {{ name = 'S', start = {}, training = {} }}
            stats.maxhp = {{ name = 'M', start = {health}, training = 5 }}
            stats.hp = {{ name = 'H', start = {health} }}
            formulas = {{ hit_chance = '60 + str', dodge = 'str', damage_bonus = {}, defence_bonus = {}, \
                pick_chance = '70 - 10 * lock', break_chance = 20, level_price = {}, level_healing = 'str' }}
            senses = {{ sight = {}, pick_noise = 9 }}
            hero = {{ weapon = 'i0', lockpicks = 2, max_potions = {} }}
            rooms.r = {{ map = \"#+##\\n#?$#\\n.*.#\\n####\", spawn = {{}} }}",
            self.number(0, 6),
            self.number(0, 2),
            self.formula(1, 3),
            self.formula(-1, 1),
            self.number(1, 20),
            self.chance.between(1, 12),
            self.chance.between(0, 3),
        )
    }

    fn item(&mut self, index: usize) -> String {
        let powers = [
            "life_steal = 20",
            "knock_back = 50",
            "stun = 30",
            "cleave = true",
            "thorns = 2",
            "sight = 3",
            "potion_room = 1",
            "stealth = 9",
        ];
        let powers = format!("powers = {{ {} }}", self.pick(&powers));
        let changes =
            format!("{{ {} = {} }}", self.pick(&["str", "hp", "maxhp"]), self.number(-2, 12));
        let own = match index % 4 {
            0 => format!(
                "kind = 'weapon', damage = {}, multipliers.ice = 1.5, bonuses = {changes}, {powers}",
                self.formula(3, 8)
            ),
            1 => format!(
                "kind = 'gear', slot = '{}', defence = {}, bonuses = {changes}, {powers}",
                self.pick(&["head", "hand"]),
                self.formula(0, 2)
            ),
            2 => format!("kind = 'potion', changes = {changes}, duration = 15, {powers}"),
            _ => format!(
                "kind = 'potion', changes = {changes}, {}",
                self.pick(&["cures = true", "reveals = true", "burns = 5", "dazzles = 3"])
            ),
        };
        format!("items.i{index} = {{ name = 'I', {own}, spawn.locked = {} }}", index > 8)
    }

    fn enemy(&mut self, glyph: char) -> String {
        let behaviours = [(); 3].map(|()| self.pick(Behaviour::WORDS));
        format!(
            "enemies.{glyph} = {{ name = 'E', traits = ['{}'], health = {}, damage = {}, hit_chance = {}, \
                experience = {}, carries = 'i{}', behaviour = {behaviours:?}, spawn.group = '1-3' }}",
            self.pick(&["ice", "fire"]),
            self.number(3, 20),
            self.formula(1, 5),
            self.number(40, 100),
            self.number(0, 9),
            self.chance.below(12),
        )
    }

    fn floor(&mut self) -> String {
        format!(
            "[[floors]]\ngenerate = {{ style = '{}', width = {}, height = {}, enemies = '0-8', chests = '0-3' }}",
            self.pick(&["rooms", "caves", "halls", "catacombs"]),
            self.chance.between(5, 40),
            self.chance.between(5, 20),
        )
    }
}

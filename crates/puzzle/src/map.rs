//! The cells of a level, and walks among them.

use undercroft_engine::content::{ContentIssues, Drawing, KeyPath, Spacing};
use undercroft_engine::{Direction, Grid, Paths, Position, phrase};

/// What is at one place on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `S`: the hero, before the first step.
    Start,
    /// `H`: the hero.
    Hero,
    /// `#`
    Obstacle,
    /// `.`
    Path,
    /// `T`
    Treasure,
    /// `E`
    Enemy,
    /// `G`
    Exit,
}

impl Cell {
    /// Whether a step onto it deals from one of the queues.
    pub(crate) fn is_encounter(self) -> bool {
        matches!(self, Self::Treasure | Self::Enemy)
    }

    /// The character that stands for it.
    pub fn symbol(self) -> char {
        match self {
            Self::Start => 'S',
            Self::Hero => 'H',
            Self::Obstacle => '#',
            Self::Path => '.',
            Self::Treasure => 'T',
            Self::Enemy => 'E',
            Self::Exit => 'G',
        }
    }

    /// Whether the hero can cross it with nothing happening.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Start | Self::Hero | Self::Path)
    }

    /// The cell that an author means. The Cyrillic `Т` and `Е` look like the Latin ones.
    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'S' => Some(Self::Start),
            '#' => Some(Self::Obstacle),
            '.' => Some(Self::Path),
            'T' | 'Т' => Some(Self::Treasure),
            'E' | 'Е' => Some(Self::Enemy),
            'G' => Some(Self::Exit),
            _ => None,
        }
    }
}

/// The map as it is now.
pub type Map = Grid<Cell>;

/// The map's rows, as text.
pub(crate) fn rows(map: &Map) -> Vec<String> {
    map.rows().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}

/// Reads a map that is to be played with queues of these lengths, and finds its start.
pub(crate) fn read(
    text: &str,
    enemies: usize,
    treasures: usize,
) -> Result<(Map, Position), ContentIssues> {
    let (path, mut issues) = (KeyPath::top("map"), ContentIssues::default());
    let Some(drawing) = Drawing::read(text, Spacing::Loose, &path, &mut issues) else {
        return Err(issues);
    };
    let unknown = |symbol| phrase!("puzzle-fault-cell", cell = symbol);
    drawing.report_unknown(|symbol| Cell::from_symbol(symbol).is_some(), unknown, &mut issues);
    let map = drawing.cells.map(|&symbol| Cell::from_symbol(symbol).unwrap_or(Cell::Obstacle));
    let all = |wanted: Cell| map.iter().filter(move |&(_, &cell)| cell == wanted).map(|at| at.0);
    let start = all(Cell::Start).next();
    if start.is_none() {
        issues.add(path.clone(), phrase!("puzzle-fault-no-start"));
    }
    drawing.report(all(Cell::Start).skip(1), phrase!("puzzle-fault-second-start"), &mut issues);
    if all(Cell::Exit).next().is_none() {
        issues.add(path, phrase!("puzzle-fault-no-exit"));
    }
    for (cell, entries, id) in [
        (Cell::Enemy, enemies, "puzzle-fault-few-enemies"),
        (Cell::Treasure, treasures, "puzzle-fault-few-treasures"),
    ] {
        if let Some(first_spare) = all(cell).nth(entries) {
            let message = phrase!(id, cells = all(cell).count(), entries = entries);
            issues.add(drawing.place_of(first_spare), message);
        }
    }
    issues.or((map, start.unwrap_or_default()))
}

/// The shortest walk to the nearest goal that crosses only the cells that `passable` allows.
pub(crate) fn walk(
    paths: &mut Paths,
    map: &Map,
    from: Position,
    passable: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Position) -> bool,
) -> Option<Vec<Direction>> {
    let enters = |at, &cell: &Cell| passable(cell) || is_goal(at);
    let goal = paths.find(map, [from], u32::MAX, enters, &is_goal)?;
    let mut here = from;
    let step = |next| std::mem::replace(&mut here, next).direction_to(next);
    paths.route_to(goal).into_iter().map(step).collect()
}

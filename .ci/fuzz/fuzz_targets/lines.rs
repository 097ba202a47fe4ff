//! Any line, in any built-in game, is refused and changes nothing, or is an action whose history
//! line plays the same.
#![no_main]

use undercroft_engine::{Game, Line, Setup};
use undercroft_store::Source;
use undercroft_ui::each_game;

/// Plays lines from an opening position that is made once, since that is most of the work.
type Table = Box<dyn Fn(&str)>;

thread_local! {
    static TABLES: Vec<Table> = each_game!(G => table::<G>()).into();
}

fn table<G: Game>() -> Table {
    let content = Source::built_in(G::KIND).unwrap().playable::<G>().unwrap();
    let opening = G::start(content, &Setup::default()).unwrap();
    Box::new(move |lines| {
        let mut game = opening.clone();
        lines.split('\n').for_each(|line| play(&mut game, line));
    })
}

fn read<G: Game>(game: &G, line: &str) -> Option<G::Action> {
    game.read(&Line::read(line).ok()??).ok()
}

fn play<G: Game>(game: &mut G, line: &str) {
    let Some(action) = read(game, line) else { return };
    let (mut twin, written) = (game.clone(), game.write(&action));
    if game.apply(&action, &mut Vec::new()).is_ok() {
        let again = read(&twin, &written).expect("a history line can be read");
        assert!(twin.apply(&again, &mut Vec::new()).is_ok(), "`{written}` was refused");
    }
    assert_eq!((game.turn(), game.check_value()), (twin.turn(), twin.check_value()));
}

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    TABLES.with(|tables| tables[usize::from(input.0) % tables.len()](input.1));
});

//! Benchmarks of the rules: `cargo bench -p undercroft-benches --bench rules`.

mod army;
mod rogue;
mod sight;

use std::sync::Arc;
use std::time::Duration;

use criterion::Criterion;
use undercroft_engine::Game;
use undercroft_store::Source;

fn built_in<G: Game>() -> Arc<G::Content> {
    Source::built_in(G::KIND).unwrap().playable::<G>().unwrap()
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    rogue::turn(&mut criterion);
    rogue::floor_generation(&mut criterion);
    sight::against_peers(&mut criterion);
    army::round(&mut criterion);
    criterion.final_summary();
}

use pathfinding::prelude::dijkstra_all;
use undercroft_engine::{Grid, Paths, Position};

use crate::random_map;

#[test]
fn distances_agree_with_the_pathfinding_crate_while_one_search_is_reused() {
    let mut paths = Paths::default();
    for seed in 0..120 {
        let (map, from) = random_map(seed);
        let limit = if seed % 2 == 0 { u32::MAX } else { seed as u32 / 4 };
        let map = &map;
        let known = dijkstra_all(&from, |&cell| {
            map.neighbours(cell).filter(move |&next| map[next]).map(|next| (next, 1))
        });
        paths.spread(map, [from], limit, |_, &open| open);
        for cell in map.positions().filter(|&cell| cell != from) {
            let expected =
                known.get(&cell).map(|&(_, steps)| steps).filter(|&steps| steps <= limit);
            assert_eq!(paths.distance(cell), expected, "seed {seed}, {cell:?}");
        }
    }
}

#[test]
fn a_route_is_as_long_as_the_distance_and_takes_single_open_steps() {
    let mut paths = Paths::default();
    for seed in 0..120 {
        let (map, from) = random_map(seed);
        paths.spread(&map, [from], u32::MAX, |_, &open| open);
        let goal = *paths.reached().last().unwrap();
        let route = paths.route_to(goal);
        assert_eq!(Some(route.len() as u32), paths.distance(goal));
        let end = route.iter().fold(from, |here, &next| {
            assert!(here.distance(next) == 1 && map[next], "seed {seed}");
            next
        });
        assert_eq!(end, goal);
    }
}

#[test]
fn a_search_stops_at_the_nearest_goal_without_touching_the_rest_of_the_map() {
    let map = Grid::filled(1_024, 1_024, true);
    let mut asked = 0;
    let passable = |_, &open: &bool| {
        asked += 1;
        open
    };
    let sources = [Position::new(500, 500), Position::new(2_000, 0)];
    let found = Paths::default().find(&map, sources, u32::MAX, passable, |cell| cell.row == 503);
    assert_eq!(found, Some(Position::new(503, 500)));
    assert!(asked < 50, "{asked}");
}

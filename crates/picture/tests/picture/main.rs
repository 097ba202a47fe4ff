//! Pictures as editors and collections save them, and those that cannot be drawn.

use undercroft_picture::{Area, Silhouette};

const GAME_ICONS: &str = include_str!("game-icons.svg");
const INKSCAPE: &str = include_str!("inkscape.svg");
const DISC: &str = "<circle cx='5' cy='5' r='4'/>";

fn page(inside: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{inside}</svg>")
}

/// Each area's width and height, and whether it is a hole.
fn areas(svg: &str) -> Vec<(u32, u32, bool)> {
    let describe = |Area { path, is_hole, .. }: &Area| {
        (path.bounds().width().round() as u32, path.bounds().height().round() as u32, *is_hole)
    };
    Silhouette::read(svg).unwrap().areas().iter().map(describe).collect()
}

#[test]
fn a_background_is_no_part_of_the_figure() {
    let black = r##"<path d="M0 0h512v512H0z" fill="#000" fill-opacity="1"></path>"##;
    let bare = areas(&GAME_ICONS.replace(black, ""));
    assert_eq!(bare, [(412, 383, false)]);
    for background in [
        black,
        r#"<path d="M0 0h512v512H0z"/>"#,
        r##"<path d="M0 0h512v512H0z" fill="#fff" fill-opacity="0"/>"##,
        r##"<path d="M0 0h512v512H0z" fill="#fff" fill-opacity="0.01"/>"##,
        r#"<path d="M0 0h512v512H0z" fill="transparent"/>"#,
        r#"<rect width="512" height="512" rx="32" ry="32"/>"#,
        r#"<rect width="512" height="512" rx="160"/>"#,
        r#"<circle cx="256" cy="256" r="256"/>"#,
        r#"<ellipse cx="256" cy="256" rx="256" ry="248"/>"#,
        r#"<path d="M0 256a256 256 0 0 0 512 0a256 256 0 0 0-512 0z"/>"#,
        r#"<path d="M150 0h212l150 150v212L362 512H150L0 362V150z"/>"#,
    ] {
        assert_eq!(areas(&GAME_ICONS.replace(black, background)), bare, "{background}");
    }
}

#[test]
fn what_has_the_backgrounds_colour_is_a_hole() {
    let ring = "<rect width='10' height='10'/><circle cx='5' cy='5' r='4' fill='#fff'/>";
    let ring = page(&format!("{ring}<circle cx='5' cy='5' r='2'/>"));
    assert_eq!(areas(&ring), [(377, 377, false), (188, 188, true)]);
}

#[test]
fn a_figure_that_fills_its_page_is_no_background() {
    assert_eq!(areas(&page("<rect width='10' height='10'/>")), [(471, 471, false)]);
    assert_eq!(areas(&page("<circle cx='5' cy='5' r='5'/>")), [(471, 471, false)]);
    let kite = "<path d='M5 0L10 5L5 10L0 5z'/><circle cx='5' cy='5' r='1' fill='#fff'/>";
    assert_eq!(areas(&page(kite)), [(471, 471, false), (94, 94, false)]);
}

#[test]
fn an_editors_file_gives_just_its_figure_at_full_size() {
    assert_eq!(areas(INKSCAPE), [(404, 269, false), (94, 202, false)]);
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let with_disc = |more: &str| page(&format!("{DISC}{more}"));
    let marker = "<marker id='m'/><path d='M0 0L9 9' style='marker-end: url( \"#m\" )'/>";
    for (svg, cause) in [
        ("<html><svg/></html>".to_owned(), "fault-not-svg"),
        ("<svg><path".to_owned(), "picture-malformed"),
        (page("<circle r='4' fill='none'/><circle cx='50' r='4'/>"), "picture-empty"),
        (with_disc("<text>A</text>"), "picture-unsupported"),
        (with_disc("<image href='a.png'/>"), "picture-unsupported"),
        (with_disc("<defs><g id='a'><use href='#a'/></g></defs>"), "picture-unsupported"),
        (with_disc(marker), "picture-unsupported"),
        (format!("<!DOCTYPE svg [<!ENTITY a 'b'>]>{}", page(DISC)), "picture-unsupported"),
        (with_disc("<rect width='1e30' height='1e30'/>"), "picture-beyond-page"),
        (
            with_disc(&format!("<path d='M0 0{}'/>", "L9 1L1 9".repeat(2_000))),
            "picture-too-detailed",
        ),
        (with_disc(&"<g>".repeat(5_000)), "picture-too-large"),
        (with_disc(&"<g>".repeat(500)), "picture-malformed"),
        (with_disc(&("<g>".repeat(250) + &"</g>".repeat(250))), "picture-malformed"),
    ] {
        assert_eq!(Silhouette::read(&svg).unwrap_err().id, cause, "{svg:.200}");
    }
}

#[test]
fn groups_may_be_nested_deeply() {
    let nested = format!("{}{DISC}{}", "<g opacity='0.9'>".repeat(120), "</g>".repeat(120));
    assert_eq!(areas(&page(&nested)), areas(&page(DISC)));
}

//! A cloaked figure with a drawn sword: for the title, the hero's panel and the troops.

use eframe::egui::{Color32, Pos2, vec2};

use super::Canvas;

/// Convex parts, in hundredths of the figure's height from between its feet.
#[rustfmt::skip]
const PARTS: [&[(i8, i8)]; 11] = [
    // Hood, shoulders, and the cloak with its trailing fold.
    &[(0, -100), (4, -98), (7, -93), (8, -87), (6, -79), (-6, -79), (-8, -87), (-7, -93), (-4, -98)],
    &[(-6, -82), (6, -82), (14, -77), (17, -72), (17, -63), (-18, -63), (-18, -72), (-15, -77)],
    &[(-18, -68), (14, -68), (16, -24), (-4, -18), (-22, -21), (-22, -44)],
    &[(-20, -56), (-12, -22), (-33, -17), (-26, -34)],
    // Legs and feet.
    &[(-13, -26), (-3, -26), (-7, 0), (-14, 0)],
    &[(3, -26), (13, -26), (15, 0), (8, 0)],
    &[(-13, -5), (-8, -4), (-7, 0), (-18, 0)],
    &[(9, -4), (14, -5), (19, 0), (8, 0)],
    // Arm, guard and blade.
    &[(12, -76), (18, -70), (27, -44), (22, -41), (12, -58)],
    &[(20, -37), (31, -44), (32, -42), (21, -35)],
    &[(23, -41), (27, -43), (46, -11), (47, -5), (42, -9)],
];

impl Canvas<'_> {
    pub fn warrior(&self, feet: Pos2, height: f32, colour: Color32) {
        let project = |&(x, y): &(i8, i8)| feet + vec2(x.into(), y.into()) * height / 100.0;
        for part in PARTS {
            self.polygon(part.iter().map(project).collect::<Vec<_>>(), colour);
        }
    }
}

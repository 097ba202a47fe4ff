//! The tree of squads and armies.

use ratatui::layout::Rect;
use undercroft_ui::army::{Gesture, Platoon, Row, Scene};
use undercroft_ui::{Intent, Paragraph, Tone, say};

use crate::canvas::{Canvas, take_columns, take_last_columns, take_rows};
use crate::wrap::width;

/// The deepest nesting that is shown by indenting, so that names keep their room.
const MAX_INDENT: usize = 8;

/// The widths of the columns that line up from row to row.
struct Columns {
    name: u16,
    platoon: u16,
    health: u16,
    damage: u16,
}

fn indent(row: &Row<'_>) -> String {
    "│".repeat(row.depth.min(MAX_INDENT))
}

fn platoon_label(platoon: &Platoon<'_>) -> String {
    format!("{} ×{}", platoon.name, platoon.count)
}

fn health_label(platoon: &Platoon<'_>) -> String {
    format!("{}/{}", platoon.health, platoon.full_health)
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    let title = say!(canvas.words, "army-troops");
    let mut body = canvas.heading(area, &title);
    if scene.rows.is_empty() {
        take_rows(&mut body, 1);
        canvas.drawn.cursor = Some(body.as_position());
        canvas.paragraphs(body, &[Paragraph::new(&scene.no_troops, Tone::Plain)]);
        return;
    }
    // A squad has a line for each platoon, and an army one line.
    let parts = |row: &Row<'_>| if row.is_army { 1 } else { row.platoons.len() };
    let lines: Vec<_> =
        scene.rows.iter().flat_map(|row| (0..parts(row)).map(move |part| (row, part))).collect();
    let room = usize::from(body.height);
    let cursor = lines.iter().position(|(row, _)| row.has_cursor).unwrap_or(0);
    let first = cursor.saturating_sub(room / 2).min(lines.len().saturating_sub(room));
    let shown = &lines[first..lines.len().min(first + room)];

    let legend = format!(" {}", say!(canvas.words, "army-troops-legend"));
    let mut legend = canvas.text_at_right(area, &legend, Tone::Faint);
    take_columns(&mut legend, width(&title) + 2);
    for (hidden, arrow, towards) in [(first, '↑', -1), (lines.len() - first - shown.len(), '↓', 1)]
    {
        if hidden > 0 {
            let text = format!(" {arrow}{hidden} ");
            let marker = take_rows(&mut take_columns(&mut legend, width(&text)), 1);
            canvas.text(marker, &text, Tone::Accent);
            canvas.on_click(marker, Intent::Scroll(towards * (room / 2) as isize));
        }
    }

    let widest = |measure: &dyn Fn(&Row<'_>) -> u16| {
        shown.iter().map(|(row, _)| measure(row)).max().unwrap_or(0)
    };
    let of_platoons = |label: fn(&Platoon<'_>) -> String| {
        widest(&|row| row.platoons.iter().map(|platoon| width(&label(platoon))).max().unwrap_or(0))
    };
    let columns = Columns {
        name: widest(&|row| width(&indent(row)) + width(row.name) + 3).min(body.width / 3 + 1),
        platoon: of_platoons(platoon_label) + 1,
        health: of_platoons(health_label),
        damage: widest(&|row| width(&row.damage.to_string())) + 1,
    };
    for &(row, part) in shown {
        draw_line(canvas, take_rows(&mut body, 1), row, part, &columns);
    }
}

fn draw_line(canvas: &mut Canvas<'_>, line: Rect, row: &Row<'_>, part: usize, columns: &Columns) {
    canvas.on_click(line, Intent::Army(Gesture::Select(row.name.to_owned())));
    let mut rest = line;
    let mut name = canvas.text(take_columns(&mut rest, columns.name), &indent(row), Tone::Faint);
    let damage = take_last_columns(&mut rest, columns.damage);
    if !row.is_army
        && let Some(platoon) = row.platoons.get(part)
    {
        draw_platoon(canvas, rest, platoon, columns);
    } else {
        canvas.text(rest, &row.summary, Tone::Faint);
    }
    if part > 0 {
        return;
    }
    let handle = take_columns(&mut name, 1);
    if row.is_army {
        canvas.text(handle, if row.folded { "▸" } else { "▾" }, Tone::Accent);
        let fold = Intent::Army(Gesture::Fold(row.name.to_owned()));
        canvas.on_click(Rect { width: 2, ..handle }, fold);
    }
    let (mark, tone) = match (row.selected, row.is_army) {
        (true, _) => ('✓', Tone::Good),
        (false, true) => (' ', Tone::Accent),
        (false, false) => (' ', Tone::Strong),
    };
    name.width = name.width.saturating_sub(1);
    canvas.text(name, &format!("{mark}{}", row.name), tone);
    let tone = if row.depth == 0 { Tone::Strong } else { Tone::Faint };
    canvas.text_at_right(damage, &row.damage.to_string(), tone);
    if row.has_cursor {
        canvas.select(line);
    }
}

/// Its name and count, its health, what the coming round does to it, and with room a bar.
fn draw_platoon(canvas: &mut Canvas<'_>, mut area: Rect, platoon: &Platoon<'_>, columns: &Columns) {
    const LOSSES_COLUMNS: u16 = 5;
    let name_columns =
        columns.platoon.min(area.width.saturating_sub(columns.health + LOSSES_COLUMNS - 1));
    canvas.text(take_columns(&mut area, name_columns), &platoon_label(platoon), platoon.tone);
    let tone = if platoon.health * 2 < platoon.full_health { Tone::Warning } else { Tone::Plain };
    canvas.text_at_right(take_columns(&mut area, columns.health), &health_label(platoon), tone);

    let (dying, lost) =
        (platoon.count - platoon.count_after, platoon.health.saturating_sub(platoon.health_after));
    let (losses, tone) = match (dying, lost) {
        (0, 0) => (String::new(), Tone::Plain),
        (0, _) => (format!(" −{lost}"), Tone::Warning),
        _ => (format!(" †{dying}"), Tone::Bad),
    };
    let losses_room = take_columns(&mut area, width(&losses).max(LOSSES_COLUMNS));
    if dying > 0 || width(&losses) <= losses_room.width {
        canvas.text(losses_room, &losses, tone);
    }
    if area.width > 6 {
        let bar = Rect { x: area.x + 1, width: (area.width - 1).min(24), ..area };
        canvas.bar(bar, platoon.health, lost, platoon.full_health, Tone::Good);
    }
}

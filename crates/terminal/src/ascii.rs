//! Redraws a frame with ASCII alone, for terminals and fonts that have no more.

use ratatui::buffer::Buffer;

/// Replaces every symbol outside ASCII. Letters stay, since they are the words themselves.
pub(crate) fn simplify(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let symbol = cell.symbol().chars().next();
        if let Some(symbol) = symbol.filter(|symbol| !symbol.is_ascii() && !symbol.is_alphabetic())
        {
            cell.set_char(replacement(symbol));
        }
    }
}

fn replacement(symbol: char) -> char {
    match symbol {
        '─' | '━' | '═' | '–' | '—' | '−' | '░' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '▒' => '=',
        '\u{2580}'..='\u{259f}' => '#',
        '→' | '›' | '▸' | '▶' | '►' | '≥' => '>',
        '←' | '‹' | '◂' | '◀' | '≤' => '<',
        '↑' | '▴' | '▲' => '^',
        '↓' | '▾' | '▼' => 'v',
        '·' | '…' => '.',
        '×' | '†' => 'x',
        '¢' => 'c',
        '÷' => '/',
        '✓' => '+',
        '«' | '»' | '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{a0}' => ' ',
        _ => '*',
    }
}

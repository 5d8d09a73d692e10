//! Removing the bullets, numbers and markup that a pasted list brings with it.

use crate::rules::names::same;

pub const COLONS: [char; 2] = [':', '：'];
/// Word's bullets are in a font of its own, and arrive as characters for private use.
const BULLETS: &str =
    "-*+#>•◦‣⁃▪▫●○■□◆◇❖►▸➢➤→·–—☐☑☒✓✔\u{f0a7}\u{f0b7}\u{f0d8}\u{f0fc}\u{feff}\u{200b}";
const TICK_BOXES: [&str; 4] = ["[ ]", "[]", "[x]", "[X]"];
/// What may follow the number or the letter of an item in a list.
const AFTER_NUMBER: [char; 8] = ['.', ')', ':', '-', '–', '—', '．', '、'];
/// As text that is copied from a PDF has them.
const LIGATURES: [(char, &str); 5] =
    [('ﬀ', "ff"), ('ﬁ', "fi"), ('ﬂ', "fl"), ('ﬃ', "ffi"), ('ﬄ', "ffl")];

/// `line` without its bullet, its number, its tick box and its emphasis, and with single spaces.
pub fn tidied(line: &str) -> String {
    let line =
        LIGATURES.iter().fold(line.to_owned(), |line, (one, letters)| line.replace(*one, letters));
    let line = without_emphasis(&cells_with_tabs(&line));
    // From a spreadsheet, the first cell that holds more than a number is the name.
    let cells: Vec<_> = line.split('\t').collect();
    let is_marker = |index: usize| {
        without_marker(cells[index]).is_empty()
            || (cells[index].trim() == "o" && index + 1 < cells.len())
    };
    let first = (0..cells.len()).find(|index| !is_marker(*index)).unwrap_or(cells.len());
    let line = without_marker(&cells[first..].join("\t")).trim_end().to_owned();
    let after_name = if line.contains(COLONS) { " " } else { ": " };
    let line = line.replacen('\t', after_name, 1).replace(char::is_control, " ");
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The cells of a row from a spreadsheet or a Markdown table. Any other line is one cell.
pub fn table_cells(line: &str) -> Vec<String> {
    let row = without_emphasis(&cells_with_tabs(line));
    row.trim_end().split('\t').map(|cell| cell.trim().to_owned()).collect()
}

/// A row of a Markdown table, as a spreadsheet would give it. The rule under its head is no row.
fn cells_with_tabs(line: &str) -> String {
    match line.trim().strip_prefix('|') {
        Some(row) if row.chars().all(|c| "|-: ".contains(c)) => String::new(),
        Some(row) => row.split('|').map(str::trim).collect::<Vec<_>>().join("\t"),
        None => line.to_owned(),
    }
}

/// Without the marks of "**Leap**", "*Leap*" and "_Leap_". Those of "* Leap" and "Rat *3" stay.
fn without_emphasis(line: &str) -> String {
    let mut line = line.replace("**", "").replace("__", "");
    for mark in ['*', '_'] {
        let opens = |at: &usize| {
            !line[..*at].ends_with(char::is_alphanumeric)
                && line[at + 1..].starts_with(char::is_alphanumeric)
        };
        let marks: Vec<_> = line.match_indices(mark).map(|(at, _)| at).collect();
        let pairs =
            marks.windows(2).filter(|pair| opens(&pair[0]) && !line[..pair[1]].ends_with(' '));
        let emphasis: Vec<_> = pairs.flatten().copied().collect();
        line =
            line.char_indices().filter(|(at, _)| !emphasis.contains(at)).map(|(_, c)| c).collect();
    }
    line
}

/// `line` without a leading "•", "[x]", "2.", "1.1", "b)", "ii." or "Step 4".
fn without_marker(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c));
    if let Some(rest) = TICK_BOXES.iter().find_map(|tick_box| line.strip_prefix(tick_box)) {
        return rest.trim_start();
    }
    let says_step = line.get(..4).is_some_and(|start| same(start, "step"));
    let numbered = if says_step { &line[4..] } else { line }.trim_start_matches(['(', ' ']);
    let Some(rest) = after_number(numbered).or_else(|| after_letters(numbered)) else {
        return line;
    };
    let has_levels = numbered[..numbered.len() - rest.len()].contains('.');
    match rest.trim_start().strip_prefix(AFTER_NUMBER) {
        Some(rest) => rest.trim_start(),
        None if says_step || has_levels || rest.is_empty() => rest.trim_start(),
        // In "3 guards", the number is part of the name.
        None => line,
    }
}

/// What follows the "2" or the "1.1" that `text` starts with.
fn after_number(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix(char::is_numeric)?.trim_start_matches(char::is_numeric);
    while let Some(next) = rest.strip_prefix('.').and_then(|it| it.strip_prefix(char::is_numeric)) {
        rest = next.trim_start_matches(char::is_numeric);
    }
    Some(rest)
}

/// What follows the letters of a "b)", an "a." or an "ii.". The "T." of "T. Rex" is no list's.
fn after_letters(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = &text[..text.len() - rest.len()];
    let is_roman =
        !letters.is_empty() && letters.len() <= 5 && letters.chars().all(|c| "ivxIVX".contains(c));
    let is_early =
        letters.len() == 1 && letters.chars().all(|c| c.is_ascii_lowercase() || c <= 'H');
    let has_dot = rest == "." || rest.starts_with(". ");
    let has_bracket = rest.starts_with(')') && (is_roman || letters.len() == 1);
    (has_bracket || (has_dot && (is_roman || is_early))).then_some(rest)
}

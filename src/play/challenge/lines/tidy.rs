//! Removing the bullets, numbers and markup that a pasted list brings with it.

use crate::rules::names::same;

pub const COLONS: [char; 2] = [':', '：'];

const BULLETS: &str = "-*+#>•◦‣⁃▪●○·–—☐☑✓\u{feff}\u{200b}";
const TICK_BOXES: [&str; 4] = ["[ ]", "[]", "[x]", "[X]"];
/// What may follow the number or the letter of an item in a list.
const AFTER_NUMBER: [char; 8] = ['.', ')', ':', '-', '–', '—', '．', '、'];

/// `line` without its bullet, its number, its tick box and its emphasis, and with single spaces.
pub fn tidied(line: &str) -> String {
    let line = line.replace("**", "");
    // From a spreadsheet, the first cell that holds more than a number is the name.
    let cells: Vec<_> =
        line.split('\t').skip_while(|cell| without_marker(cell).is_empty()).collect();
    let line = without_marker(&cells.join("\t")).trim_end().to_owned();
    let after_name = if line.contains(COLONS) { " " } else { ": " };
    let line = line.replacen('\t', after_name, 1).replace(char::is_control, " ");
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `line` without a leading "•", "[x]", "2.", "b)" or "Step 4".
fn without_marker(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c));
    if let Some(rest) = TICK_BOXES.iter().find_map(|tick_box| line.strip_prefix(tick_box)) {
        return rest.trim_start();
    }
    let says_step = line.get(..4).is_some_and(|start| same(start, "step"));
    let numbered = if says_step { &line[4..] } else { line };
    let Some(rest) = after_number(numbered.trim_start_matches(['(', ' '])) else { return line };
    match rest.trim_start().strip_prefix(AFTER_NUMBER) {
        Some(rest) => rest.trim_start(),
        None if says_step || rest.is_empty() => rest.trim_start(),
        // In "3 guards", the number is part of the name.
        None => line,
    }
}

/// What follows the digits that `text` starts with, or the letter of a "b)".
fn after_number(text: &str) -> Option<&str> {
    if text.starts_with(char::is_numeric) {
        return Some(text.trim_start_matches(char::is_numeric));
    }
    text.strip_prefix(|c: char| c.is_ascii_alphabetic()).filter(|rest| rest.starts_with(')'))
}

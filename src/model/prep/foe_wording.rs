//! Puts the other ways in which people list foes into the order that a foe's line has: its name
//! first, and then its count and the rest.

use crate::{play::table_cells, rules::names::same};

const NUMBER_WORDS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    Count,
    Level,
    Rank,
    RowNumber,
}

fn column_named(heading: &str) -> Option<Column> {
    let columns: [(Column, &[&str]); 5] = [
        (Column::Name, &["name", "foe", "foes", "monster", "monsters", "creature", "enemy"]),
        (Column::Count, &["count", "number", "qty", "quantity", "amount", "how many"]),
        (Column::Level, &["level", "lvl"]),
        (Column::Rank, &["rank"]),
        (Column::RowNumber, &["#", "no."]),
    ];
    let (column, _) = columns.iter().find(|(_, names)| names.iter().any(|it| same(it, heading)))?;
    Some(*column)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(char::is_numeric)
}

/// The lines of `text`, in which each row of a pasted table has become "Goblin, x4, level 3".
pub fn lines_of(text: &str) -> Vec<String> {
    let (mut columns, mut lines) = (Vec::new(), Vec::new());
    for line in text.lines() {
        let cells = table_cells(line);
        let headings: Option<Vec<_>> = cells.iter().map(|cell| column_named(cell)).collect();
        match headings {
            Some(headings) if cells.len() > 1 => columns = headings,
            _ if cells.iter().any(|cell| is_number(cell)) => {
                lines.push(row_as_line(&cells, &columns))
            }
            _ => lines.push(line.to_owned()),
        }
    }
    lines
}

/// A number under no heading is a count. So is one under "#", where no other column is.
fn row_as_line(cells: &[String], columns: &[Column]) -> String {
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        match columns.get(index) {
            _ if !is_number(cell) => words.push(cell.clone()),
            Some(Column::RowNumber) if columns.contains(&Column::Count) => {}
            Some(Column::Level) => numbers.push(format!("level {cell}")),
            _ => numbers.push(format!("x{cell}")),
        }
    }
    [words, numbers].concat().join(", ")
}

/// Where a count such as the "x2" of "Enforcer x2 grunt" starts, with the space before it.
pub fn count_positions(line: &str) -> impl Iterator<Item = usize> {
    let signs = [" x", " X", " ×"].into_iter().flat_map(|sign| line.match_indices(sign));
    signs
        .filter(|(at, sign)| line[at + sign.len()..].starts_with(char::is_numeric))
        .map(|(at, _)| at)
}

fn as_count(word: &str) -> Option<String> {
    let spelled = NUMBER_WORDS.iter().position(|it| same(it, word)).map(|index| index + 1);
    let article = ["a", "an"].iter().any(|it| same(it, word)).then_some(1);
    spelled.or(article).map(|it| it.to_string()).or(is_number(word).then(|| word.to_owned()))
}

/// "Two hidden level 3 snipers" as the count "2", the rest "snipers" and the details "hidden level 3".
pub fn split_leading_count(line: &str) -> Option<(String, &str, String)> {
    let (first, mut rest) = line.split_once(' ')?;
    // "7 of Nine" is a name, and so is anything that has its count after it.
    if rest.starts_with("of ") || count_positions(line).next().is_some() {
        return None;
    }
    let (count, mut details) = (as_count(first)?, Vec::new());
    while let Some((word, after)) = rest.split_once(' ') {
        let is_level = |word: &str| same(word, "level") || same(word, "lvl");
        let follows_level = details.last().is_some_and(|last: &&str| is_level(last));
        if !(same(word, "hidden") || is_level(word) || (follows_level && is_number(word))) {
            break;
        }
        details.push(word);
        rest = after;
    }
    Some((count, rest, details.join(" ")))
}

/// Whether a name goes on to a second kind of foe, as "Goblins and 2 wolves" does.
pub fn names_another_kind(name: &str) -> bool {
    let words: Vec<_> = name.split(' ').collect();
    let joins = |word: &str| ["and", "&", "+", "plus", "with"].iter().any(|it| same(it, word));
    words.windows(2).any(|pair| joins(pair[0]) && as_count(pair[1]).is_some())
}

/// Whether a name starts with dice, as "1d4 wolves" does.
pub fn starts_with_dice(name: &str) -> bool {
    let sides = name.trim_start_matches(char::is_numeric).strip_prefix(['d', 'D']);
    name.contains(' ') && sides.is_some_and(|sides| sides.starts_with(char::is_numeric))
}

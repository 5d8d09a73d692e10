//! Turns a pasted table or numbered list of foes into one line for each kind.

use super::foe_wording::{gives_count, is_among, is_amount, is_number, starts_with_range};
use crate::{play::table_cells, rules::names::same};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    Count,
    Level,
    Rank,
    Hidden,
    /// "#" or "No.", which may number the rows or count the foes.
    Number,
    /// Known to be no count, such as Hit Points or a row's number.
    Unused,
    Other,
}

fn column_named(heading: &str) -> Column {
    let columns = [
        (Column::Name, "name, names, foe, foes, monster, monsters, creature, creatures, enemy"),
        (Column::Name, "enemies, foe name, monster name, creature name, enemy name"),
        (Column::Count, "count, number, num, qty, quantity, amount, how many"),
        (Column::Level, "level, lvl, lv"),
        (Column::Rank, "rank"),
        (Column::Hidden, "hidden"),
        (Column::Number, "#, no"),
        (Column::Unused, "hp, hit points, health, ac, armor, armour, defense, defence"),
        (Column::Unused, "cr, xp, init, initiative, speed, damage, page"),
    ];
    let heading = heading.trim_end_matches(['.', ':', '?']);
    columns
        .iter()
        .find(|(_, names)| names.split(',').any(|it| same(it, heading)))
        .map_or(Column::Other, |(column, _)| *column)
}

/// The lines of `text` but for Markdown's headings and for totals, with each row of a pasted table
/// as "Goblin, x4, level 3".
pub fn lines_of(text: &str, is_foe: impl Fn(&str) -> bool) -> Vec<String> {
    let rows: Vec<_> = text.lines().map(|line| (line, table_cells(line))).collect();
    let first_numbers: Vec<_> =
        rows.iter().filter_map(|(_, cells)| cells[0].parse::<usize>().ok()).collect();
    let list_numbers: Vec<_> = text.lines().filter_map(split_list_number).map(|it| it.0).collect();
    let is_numbered_list = are_runs_from_one(&list_numbers);
    let counts_rows =
        first_numbers.len() > 1 && first_numbers.iter().copied().eq(1..=first_numbers.len());
    let may_count_rows = first_numbers.len() > 1
        && (first_numbers.is_sorted_by(|a, b| a < b) || are_runs_from_one(&first_numbers));
    let (mut columns, mut lines) = (Vec::new(), Vec::new());
    for (line, cells) in rows {
        let has_number = cells.iter().any(|cell| is_number(cell));
        let may_be_headings = !has_number && !cells.iter().any(|cell| is_foe(cell));
        if let Some(headings) = headings_of(&cells, &columns).filter(|_| may_be_headings) {
            columns = headings;
            if columns[0] == Column::Number && (counts_rows || columns.contains(&Column::Count)) {
                columns[0] = Column::Unused;
            } else if columns[0] == Column::Number && may_count_rows {
                columns[0] = Column::Other;
            }
        } else if is_markdown_heading(line) || is_total(&cells, &columns) {
            continue;
        } else if cells.len() > 1 && columns.is_empty() && counts_rows && is_number(&cells[0]) {
            lines.push(row_as_line(&cells, &[Column::Other]));
        } else if cells.len() > 1 && (has_number || !columns.is_empty()) {
            lines.push(row_as_line(&cells, &columns));
        } else if let Some((number, rest)) = split_list_number(line)
            && !is_numbered_list
            && !gives_count(rest)
        {
            lines.push(format!("{rest}, maybe {number}"));
        } else {
            lines.push(line.to_owned());
        }
    }
    lines
}

/// Whether `numbers` go as those of one or more numbered lists do.
fn are_runs_from_one(numbers: &[usize]) -> bool {
    let before = [0].iter().chain(numbers);
    before.zip(numbers).all(|(before, number)| *number == 1 || *number == before + 1)
}

/// The number and the rest of "3. Goblin", "3 - Goblin" or "(3) Goblin", which may be a count or
/// the third item of a list.
fn split_list_number(line: &str) -> Option<(usize, &str)> {
    let from_number = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let (digits, rest) = from_number.split_at(from_number.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.trim_start().strip_prefix(['.', ')', ':', '-', '–', '—'])?;
    let is_inside_number = rest.starts_with(char::is_numeric) || starts_with_range(line);
    (!is_inside_number).then_some((digits.parse::<u16>().ok()?.into(), rest.trim()))
}

/// `None` unless these cells head a table. Under the headings `so_far`, one known word is not enough
/// for that, since a row may say "Enemy". If no heading is for the names, the only unknown one is.
fn headings_of(cells: &[String], so_far: &[Column]) -> Option<Vec<Column>> {
    let mut columns: Vec<_> = cells.iter().map(|cell| column_named(cell)).collect();
    let unknown = columns.iter().filter(|column| **column == Column::Other).count();
    if !so_far.is_empty() && columns.len() - unknown < 2 {
        return None;
    }
    if !columns.contains(&Column::Name)
        && unknown == 1
        && (columns.contains(&Column::Count) || columns.contains(&Column::Level))
    {
        *columns.iter_mut().find(|column| **column == Column::Other)? = Column::Name;
    }
    (columns.len() > 1 && columns.contains(&Column::Name)).then_some(columns)
}

fn is_markdown_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

/// Whether a row's name, or else its first words, are such as "Total", "Total foes: 4" or "4 total".
fn is_total(cells: &[String], columns: &[Column]) -> bool {
    let name = columns.iter().position(|it| *it == Column::Name).and_then(|at| cells.get(at));
    let Some(cell) = name.into_iter().chain(cells).find(|cell| cell.contains(char::is_alphabetic))
    else {
        return false;
    };
    let label = cell.split(':').next().unwrap_or(cell);
    let mut words = label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_sum = |word: &str| is_among("total totals subtotal sum", word);
    let says_of_what =
        |word: &str| is_among("grand in of", word) || column_named(word) != Column::Other;
    words.clone().any(is_sum) && words.all(|word| is_sum(word) || says_of_what(word))
}

/// A number under no heading is a count. One under an unknown heading may be, so unless a column is
/// headed as the count, it is left in the line as something that can't be read.
fn row_as_line(cells: &[String], columns: &[Column]) -> String {
    let (mut name, mut details) = (Vec::new(), Vec::new());
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let first_word = cell.split([' ', '(', ')']).find(|word| !word.is_empty()).unwrap_or(cell);
        let is_count_like = is_amount(cell) || first_word.starts_with(char::is_numeric);
        let may_be_count = is_count_like && !columns.contains(&Column::Count);
        match columns.get(index) {
            Some(Column::Other) if same(cell, "hidden") => details.push(cell.clone()),
            Some(Column::Other) if may_be_count => details.push(format!("maybe {cell}")),
            Some(Column::Hidden) if is_among("no n false - – 0 ☐ ✗ ❌", cell) => {}
            // In doubt it is hidden, since what players have seen can't be taken back.
            Some(Column::Hidden) => details.push("hidden".to_owned()),
            Some(Column::Other | Column::Unused) => {}
            Some(Column::Level) if is_number(cell) => details.push(format!("level {cell}")),
            None | Some(Column::Count | Column::Number) if is_number(cell) => {
                details.push(format!("x{cell}"))
            }
            Some(Column::Count) if !cell.contains(char::is_alphanumeric) => {
                details.push("x?".to_owned())
            }
            None | Some(Column::Name) => name.push(cell.clone()),
            Some(_) => details.push(cell.clone()),
        }
    }
    [name, details].concat().join(", ")
}

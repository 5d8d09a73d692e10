//! Puts the other ways in which people list foes into the order that a foe's line has: its name
//! first, and then its count and the rest.

use crate::{play::table_cells, rules::names::same};

const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty";
/// Words that say how many, but that we do not read as a number.
const OTHER_AMOUNTS: &str = "or to up about around roughly dozen pair couple few several some many \
    thirty forty fifty sixty seventy eighty ninety hundred";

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

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| same(it, word))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(char::is_numeric)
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

/// What `line` says before the colon that it ends in, if it does.
pub fn before_last_colon(line: &str) -> Option<&str> {
    line.trim_end().strip_suffix(':')
}

fn gives_count(line: &str) -> bool {
    line.split([' ', ',', '(', ')']).next().is_some_and(is_amount)
        || count_positions(line).next().is_some()
        || line.split('(').skip(1).any(|rest| rest.starts_with(char::is_numeric))
}

/// Whether a line says how many, how strong or how hidden some foes are.
pub fn describes_foes(line: &str) -> bool {
    gives_count(line)
        || line.split([' ', ',', '(', ')']).any(|word| is_among("hidden level lvl", word))
}

/// Whether a line starts with "2-3", which would otherwise pass for item 2 of a list.
pub fn starts_with_range(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after_number = line.trim_start_matches(char::is_numeric).trim_start();
    let after_dash = after_number.strip_prefix(['-', '–', '—']);
    after_dash.is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
}

/// Where a count such as the "x2" of "Enforcer x2 grunt" starts, with the space before it.
pub fn count_positions(line: &str) -> impl Iterator<Item = usize> {
    let signs = [" x", " X", " ×"].into_iter().flat_map(|sign| line.match_indices(sign));
    signs
        .filter(|(at, sign)| line[at + sign.len()..].starts_with(char::is_numeric))
        .map(|(at, _)| at)
}

fn as_count(word: &str) -> Option<String> {
    let spelled = NUMBER_WORDS.split(' ').position(|it| same(it, word)).map(|index| index + 1);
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

/// Whether a number in a new foe's name may be how many there are, as in "Eel 3", "Ogre*2" and
/// "a pack of 6 wolves". In "7 of Nine" it is not, and neither is it in "3 T-800s", which has a `count`.
pub fn may_hold_count(name: &str, count: Option<i32>) -> bool {
    match (name.split_once(" of "), count) {
        (Some((first, _)), _) if is_number(first) => false,
        (_, Some(_)) => name.split(' ').any(is_number),
        (_, None) => name.contains(char::is_numeric),
    }
}

/// Whether a name goes on to a second kind of foe, as "Goblins and 2 wolves" does.
pub fn names_another_kind(name: &str) -> bool {
    let words: Vec<_> = name.split(' ').collect();
    let joins = |word: &str| ["and", "&", "+", "plus", "with"].iter().any(|it| same(it, word));
    words.windows(2).any(|pair| joins(pair[0]) && as_count(pair[1]).is_some())
}

/// "4", "x3", "four", "twenty-five", "2-3", "1d4" or "few".
fn is_amount(word: &str) -> bool {
    let first = word.split('-').next().unwrap_or(word);
    !word.contains(' ')
        && (word.trim_start_matches(['x', 'X', '×', '~']).starts_with(char::is_numeric)
            || is_among(NUMBER_WORDS, first)
            || is_among(OTHER_AMOUNTS, first))
}

/// "2-3", "x3+" or "1d4".
pub fn is_range_or_dice(word: &str) -> bool {
    let number = word.trim_start_matches(['x', 'X', '×']);
    let rest = number.trim_start_matches(char::is_numeric);
    let is_followed_by_number = |signs: &[char]| {
        rest.strip_prefix(signs).is_some_and(|after| after.starts_with(char::is_numeric))
    };
    let starts_with_number = rest != number;
    is_followed_by_number(&['d', 'D'])
        || (starts_with_number && (rest == "+" || is_followed_by_number(&['-', '–', '—'])))
}

/// Whether a name starts with an amount in words, as "few wolves" and "twenty-five wolves" do.
pub fn starts_with_loose_amount(name: &str) -> bool {
    let Some((first, rest)) = name.split_once(' ') else { return false };
    let is_in_words = |part: &str| is_among(NUMBER_WORDS, part) || is_among(OTHER_AMOUNTS, part);
    (first.split('-').all(is_in_words) && !rest.starts_with("of "))
        || is_among(OTHER_AMOUNTS, first)
        || (same(first, "half") && rest.starts_with("a "))
}

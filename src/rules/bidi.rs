//! Right-to-left names inside the app's left-to-right sentences.
//!
//! Left alone, a number that follows a Hebrew or Arabic word joins it and is drawn on its left, so
//! that "+11" reads "11+" and the terms of a sum change places. An invisible left-to-right mark
//! after the word prevents that.

const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// What the app puts between two names. A person's own phrase is unlikely to hold these.
const SEPARATORS: [char; 8] = ['·', '→', '(', ')', '+', '−', '×', '='];

/// Whether `c` forces a direction on what follows it. U+202E, for one, draws 24 as "42".
pub fn is_control(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub fn without_controls(text: &str) -> String {
    text.replace(is_control, "")
}

/// Whether `c` is of Hebrew, Arabic or another right-to-left script, or is the right-to-left mark.
pub fn is_right_to_left(c: char) -> bool {
    matches!(
        c,
        '\u{0590}'..='\u{08FF}'
            | '\u{200F}'
            | '\u{FB1D}'..='\u{FDFF}'
            | '\u{FE70}'..='\u{FEFC}'
            | '\u{10800}'..='\u{10FFF}'
            | '\u{1E800}'..='\u{1EFFF}'
    )
}

/// `sentence` without direction controls, and with a mark after each right-to-left phrase that
/// would disturb what comes next. `following` is any text that is drawn straight after it.
///
/// ```
/// # use skillwright::rules::bidi::isolated;
/// assert_eq!(isolated("+ 3 כוח + 2 חרב", ""), "+ 3 כוח\u{200E} + 2 חרב");
/// assert_eq!(isolated("טיפוס", " +11"), "טיפוס\u{200E}");
/// assert_eq!(isolated("\u{202E}Sable 24", ""), "Sable 24");
/// // A phrase stays whole, and text that needs no mark gets none.
/// for same in ["Join as חדר 12 הגדול", "דנה's turn", "כוח\u{200E} +2", "Roll Athletics +5"] {
///     assert_eq!(isolated(same, ""), same);
/// }
/// ```
pub fn isolated(sentence: &str, following: &str) -> String {
    let sentence = without_controls(sentence);
    let mut marked = String::new();
    for (index, c) in sentence.char_indices() {
        marked.push(c);
        let rest = sentence[index + c.len_utf8()..].chars().chain(following.chars());
        if is_right_to_left(c) && needs_mark(rest) {
            marked.push(LEFT_TO_RIGHT_MARK);
        }
    }
    marked
}

/// Whether a right-to-left letter needs a mark between it and `rest`.
fn needs_mark(rest: impl Iterator<Item = char>) -> bool {
    let mut gap = String::new();
    for c in rest {
        if is_right_to_left(c) {
            return separates_phrases(&gap);
        }
        if c.is_alphabetic() || c == LEFT_TO_RIGHT_MARK {
            break;
        }
        gap.push(c);
    }
    gap.contains(char::is_numeric)
}

/// Whether the `gap` between two right-to-left words is the app's, and not part of one phrase. A
/// bare number may belong to a name, but one with punctuation around it is a score.
fn separates_phrases(gap: &str) -> bool {
    let has_punctuation = gap.contains(|c: char| !c.is_numeric() && !c.is_whitespace());
    gap.contains(SEPARATORS) || (gap.contains(char::is_numeric) && has_punctuation)
}

//! A record as labelled lines, so that any two versions of it can be compared for a person.

/// ```
/// # use skillwright::rules::fact::Facts;
/// let (mut before, mut after) = (Facts::default(), Facts::default());
/// before.number("Level", 6);
/// after.number("Level", 7);
/// assert_eq!(before.changes_to(&after)[0].after, "7");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts(pub Vec<(String, String)>);

/// One line that differs. A side that lacks the line is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub label: String,
    pub before: String,
    pub after: String,
}

impl Facts {
    /// Adds a line, unless it has no value. A repeated label is numbered.
    pub fn add(&mut self, label: &str, value: &str) {
        if value.is_empty() {
            return;
        }
        let (mut unique, mut repeats) = (label.to_owned(), 1);
        while !self.value(&unique).is_empty() {
            repeats += 1;
            unique = format!("{label} ({repeats})");
        }
        self.0.push((unique, value.to_owned()));
    }

    pub fn number(&mut self, label: &str, value: i32) {
        self.add(label, &super::breakdown::plain(value));
    }

    pub fn flag(&mut self, label: &str, on: bool) {
        self.add(label, if on { "on" } else { "" });
    }

    fn value(&self, label: &str) -> &str {
        self.0.iter().find(|(other, _)| other == label).map_or("", |(_, value)| value)
    }

    pub fn changes_to(&self, after: &Facts) -> Vec<Change> {
        let added = after.0.iter().filter(|(label, _)| self.value(label).is_empty());
        let mut changes = Vec::new();
        for (label, _) in self.0.iter().chain(added) {
            let (old, new) = (self.value(label), after.value(label));
            if old != new {
                changes.push(Change {
                    label: label.clone(),
                    before: old.to_owned(),
                    after: new.to_owned(),
                });
            }
        }
        changes
    }
}

//! What is unfinished or against the rules on a sheet. A draft may hold any number of these.

use super::names::{listed, or};

/// The part of the builder that causes a problem. Indexes follow the sheet's own lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Identity,
    Traits,
    PrimaryAndSecondary,
    Skills,
    Skill(usize),
    Languages,
    Weapon(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// What a GM's exception refers to. It holds the size of the breach, so that allowing one
    /// point too many does not allow ten.
    pub key: String,
    pub place: Place,
    pub message: String,
    /// `false` for what is merely unfinished.
    pub breaks_rule: bool,
}

#[derive(Default)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn unfinished(&mut self, place: Place, key: String, message: String) {
        self.0.push(Problem { key, place, message, breaks_rule: false });
    }

    pub fn broken(&mut self, place: Place, key: String, message: String) {
        self.0.push(Problem { key, place, message, breaks_rule: true });
    }

    /// Checks learnt languages against each other, the `free` ones and the table's list, if any.
    pub fn languages(&mut self, learnt: &[&str], free: &[&str], on_offer: &[String]) {
        for (index, name) in learnt.iter().enumerate() {
            let (name, place) = (or(name, ""), Place::Languages);
            if name.is_empty() {
                let message = format!("Language {} needs a name.", index + 1);
                self.unfinished(place, format!("language-unnamed:{index}"), message);
            } else if listed(free, name) {
                let message = format!("You know {name} for free, so it needs no points.");
                self.broken(place, format!("language-free:{name}"), message);
            } else if listed(&learnt[..index], name) {
                self.broken(
                    place,
                    format!("language-twice:{name}"),
                    format!("{name} is listed twice."),
                );
            } else if !on_offer.is_empty() && !listed(on_offer, name) {
                let message = format!("{name} is not one of your table's languages.");
                self.broken(place, format!("language-unlisted:{name}"), message);
            }
        }
    }
}

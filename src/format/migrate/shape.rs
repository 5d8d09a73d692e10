//! The kinds of JSON object that a migration step is handed, and how they nest.

use crate::format::json::Json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    File,
    /// A link, a stored record or an entry of the bin. Each keeps what it holds in a field that is
    /// named after its kind.
    Wrapper,
    Character,
    Table,
    /// A party member or an NPC: a character, and what the table knows of them.
    Member,
    Challenge,
    Roll,
    Attempt,
    Setup,
    Live,
    /// What a link to a called check holds.
    CalledCheck,
    Invite,
    Gift,
}

impl Shape {
    /// The fields that hold other shapes, singly or in a list.
    fn nested(self) -> &'static [(&'static str, Self)] {
        match self {
            Self::File => &[
                ("characters", Self::Character),
                ("tables", Self::Table),
                ("rolls", Self::Roll),
                ("attempts", Self::Attempt),
                ("bin", Self::Wrapper),
            ],
            Self::Wrapper => &[
                ("character", Self::Character),
                ("table", Self::Table),
                ("roll", Self::Roll),
                ("attempt", Self::Attempt),
                ("binned", Self::Wrapper),
                ("setup", Self::Setup),
                ("live", Self::Live),
                ("check", Self::CalledCheck),
                ("challenge", Self::Challenge),
                ("invite", Self::Invite),
                ("gift", Self::Gift),
            ],
            Self::Table => {
                &[("party", Self::Member), ("npcs", Self::Member), ("challenges", Self::Challenge)]
            }
            Self::Member => &[("character", Self::Character)],
            Self::Invite => &[("heroes", Self::Character)],
            Self::Character
            | Self::Challenge
            | Self::Roll
            | Self::Attempt
            | Self::Setup
            | Self::Live
            | Self::CalledCheck
            | Self::Gift => &[],
        }
    }

    /// Visits each shape that lies directly inside `json`.
    pub(super) fn visit_nested(self, json: &mut Json, visit: &mut dyn FnMut(Self, &mut Json)) {
        for &(field, shape) in self.nested() {
            match json.field(field) {
                Some(Json::List(items)) => {
                    for item in items {
                        visit(shape, item);
                    }
                }
                Some(object) => visit(shape, object),
                None => {}
            }
        }
    }
}

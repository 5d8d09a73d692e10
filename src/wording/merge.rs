//! The questions that a merge asks, in words.

use crate::{
    library::{Choice, Destination, ImportCandidate, ImportStatus},
    model::{
        KitItem,
        merge::{Conflict, Difference, Merge, Resolution},
        parts::Part,
        versions::PartKind,
    },
    rules::{health::Pool, names::Named},
};

pub(super) const HEALED_ONCE: &str = "One heal, and all the rest";

/// Where the other copy has come from.
#[derive(Clone, Copy)]
pub enum OtherCopy {
    Import,
    Table,
}

impl OtherCopy {
    fn name(self) -> &'static str {
        match self {
            Self::Import => "theirs",
            Self::Table => "the GM's",
        }
    }
}

pub fn choice(
    choice: Choice,
    candidate: &ImportCandidate,
    destination: &Destination,
) -> &'static str {
    match (choice, destination) {
        (Choice::Update, _) if candidate.status == ImportStatus::Newer => "Update",
        (Choice::Update, _) => "Merge",
        (Choice::GoBack, _) => "Go back to this version",
        (Choice::Add, Destination::Library) => "Add as a separate copy",
        (Choice::Add, Destination::Table(_)) => "Give it a seat of its own",
        (Choice::Skip, Destination::Library) => "Keep only mine",
        (Choice::Skip, Destination::Table(_)) => "Leave out",
    }
}

/// The part that `difference` is about, such as "Sable: Hit Points".
pub fn subject(merge: &Merge, difference: &Difference) -> String {
    let (record, id) = (merge.merge_containing(difference).mine(), &difference.path.id);
    let seated = || {
        let member = record.table().and_then(|table| table.member(&(&*id.item).into()));
        member.map_or("", |member| member.character.title())
    };
    let part = match (id.kind, merge.value_of(difference)) {
        (_, Some(Part::Item(item))) => item.name.clone(),
        (_, Some(Part::Challenge(challenge))) => challenge.0.title().to_owned(),
        (_, Some(Part::Prep(content))) => content.title().to_owned(),
        (PartKind::Position, _) => {
            let table = record.table();
            let title = table
                .and_then(|table| Some(table.prep_title(table.prep_item(&(&*id.item).into())?)));
            format!("Where {} is planned", title.unwrap_or("it"))
        }
        (_, Some(Part::Hero(member) | Part::Npc(member))) => member.character.title().to_owned(),
        (_, Some(Part::Condition(condition))) => condition.name().to_owned(),
        (PartKind::Tag, _) => id.item.to_string(),
        (PartKind::Health, _) => {
            record.character().map_or("", |it| it.sheet.health_name()).to_owned()
        }
        (PartKind::SeatNotes, _) => format!("Notes on {}", seated()),
        (PartKind::Absent | PartKind::Premade, _) => format!("{}'s seat", seated()),
        (kind, _) => kind_name(kind).to_owned(),
    };
    match difference.path.member {
        Some(_) => format!("{}: {part}", record.title()),
        None => part,
    }
}

fn kind_name(kind: PartKind) -> &'static str {
    match kind {
        PartKind::Name => "Name",
        PartKind::Look => "Concept, emblem and colour",
        PartKind::Build => "Level, skills and abilities",
        PartKind::Description => "A description",
        PartKind::Counter | PartKind::Item => "Gear",
        PartKind::Gift => "Gift",
        PartKind::Notes | PartKind::SeatNotes => "Notes",
        PartKind::Pitch => "Pitch",
        PartKind::Health => "Health",
        PartKind::Mana => "Mana",
        PartKind::Condition | PartKind::Tag => "Condition",
        PartKind::Spent => "Spent Power",
        PartKind::Off => "Bonus switched off",
        PartKind::Settings => "Table rules",
        PartKind::Member | PartKind::Absent | PartKind::Premade => "Seat",
        PartKind::Challenge => "Challenge",
        PartKind::Running => "Running challenge",
        PartKind::Battle => "Battle",
        PartKind::Event => "Recap",
        PartKind::Portrait => "Portrait",
        PartKind::Monster => "Tags",
        PartKind::Prep | PartKind::Position | PartKind::Played => "Preparation",
    }
}

/// Why the person is asked.
pub fn question(merge: &Merge, difference: &Difference) -> &'static str {
    match difference.conflict() {
        Some(Conflict::Amounts) if are_two_wounds(merge, difference) => {
            "Damage was entered on both devices. Was it one wound, or two?"
        }
        Some(Conflict::Amounts) => "It changed on both devices. Was that one change, or two?",
        Some(Conflict::Quantities) if difference.default == Resolution::Mine => {
            "Both copies changed this by the same amount. Was that one change, or two?"
        }
        Some(Conflict::Removal) if merge.has_part_in_mine(difference) => {
            "The other copy has removed this, and yours has changed it."
        }
        Some(Conflict::Removal) => "Your copy has removed this, and the other has changed it.",

        Some(Conflict::Gifts) => {
            "Each copy accepted a different gift here, and only one can be counted now. Accept the other again afterwards."
        }
        Some(Conflict::UnrelatedPlay | Conflict::UnrelatedQuantities) => {
            "These don't match. Which is right?"
        }
        _ => "Both copies have changed this.",
    }
}

/// Whether counting both changes to health leaves less of it than either alone.
fn are_two_wounds(merge: &Merge, difference: &Difference) -> bool {
    let left = |resolution| Some(pool_if(merge, difference, resolution)?.now);
    difference.path.id.kind == PartKind::Health
        && left(Resolution::Both) < left(Resolution::Mine).min(left(Resolution::Theirs))
}

/// What Hit Points or mana would be, with every other difference at its default.
fn pool_if(merge: &Merge, difference: &Difference, resolution: Resolution) -> Option<Pool> {
    let choose = |it: &Difference| if it == difference { resolution } else { it.default };
    merge.merge_containing(difference).preview(&choose).character()?.pool(difference.path.id.kind)
}

/// The answers to a conflict, with their words. Those about Hit Points give what each would leave.
pub fn answers(
    merge: &Merge,
    difference: &Difference,
    other_copy: OtherCopy,
) -> Vec<(Resolution, String)> {
    let first = match difference.conflict() {
        Some(Conflict::Removal) => {
            let (keep, remove) = match merge.has_part_in_mine(difference) {
                true => (Resolution::Mine, Resolution::Theirs),
                false => (Resolution::Theirs, Resolution::Mine),
            };
            return vec![(keep, "Keep it".to_owned()), (remove, "Remove it".to_owned())];
        }
        Some(Conflict::Gifts) => return vec![(difference.default, "Count one gift".to_owned())],
        Some(Conflict::Quantities) => return quantities(merge, difference, other_copy),
        Some(Conflict::Amounts) => return amounts(merge, difference, other_copy),
        Some(Conflict::Texts) => Some((Resolution::Both, "Keep both, one after the other")),
        Some(Conflict::Items) => Some((Resolution::Both, "Keep both")),
        Some(Conflict::Records) => Some((Resolution::Both, "Keep both, as two copies")),
        Some(Conflict::UnrelatedPlay | Conflict::UnrelatedQuantities) => {
            Some((Resolution::Later, "Decide later"))
        }
        Some(Conflict::States) | None => None,
    };
    let mut answers: Vec<_> =
        first.map(|(answer, text)| (answer, text.to_owned())).into_iter().collect();
    answers.push((Resolution::Mine, "Keep mine".to_owned()));
    answers.push((Resolution::Theirs, format!("Take {}", other_copy.name())));
    answers
}

fn quantities(
    merge: &Merge,
    difference: &Difference,
    other_copy: OtherCopy,
) -> Vec<(Resolution, String)> {
    let Some([mine, theirs, both]) = merge.item_choices(difference) else { return Vec::new() };
    let answer = |resolution, text: &str, item: &KitItem| {
        (resolution, format!("{text}: {} × {}", item.quantity, item.name))
    };
    if mine == theirs && difference.default == Resolution::Mine {
        return vec![
            answer(Resolution::Mine, "One change", &mine),
            answer(Resolution::Both, "Two changes", &both),
        ];
    }
    vec![
        answer(Resolution::Both, "Count both", &both),
        answer(Resolution::Mine, "Only mine", &mine),
        answer(Resolution::Theirs, &format!("Only {}", other_copy.name()), &theirs),
    ]
}

fn amounts(
    merge: &Merge,
    difference: &Difference,
    other_copy: OtherCopy,
) -> Vec<(Resolution, String)> {
    let pool = |resolution| pool_if(merge, difference, resolution);
    let (one, two) = match are_two_wounds(merge, difference) {
        true => ("One wound", "Two wounds"),
        false => ("One change", "Two changes"),
    };
    let mut answers = match pool(Resolution::Mine) == pool(Resolution::Theirs) {
        true => vec![(Resolution::Mine, one.to_owned())],
        false => vec![
            (Resolution::Mine, "Only mine".to_owned()),
            (Resolution::Theirs, format!("Only {}", other_copy.name())),
        ],
    };
    answers.push((Resolution::Both, two.to_owned()));
    if answers.iter().all(|(answer, _)| pool(*answer) != pool(Resolution::BothHealedOnce)) {
        answers.push((Resolution::BothHealedOnce, HEALED_ONCE.to_owned()));
    }
    // Of two answers that come to the same, only the default is shown.
    let is_like_default =
        |it: Resolution| it != difference.default && pool(it) == pool(difference.default);
    answers.retain(|(resolution, _)| !is_like_default(*resolution));
    for (resolution, text) in &mut answers {
        if let Some(left) = pool(*resolution) {
            *text = format!("{text}: {left}");
        }
    }
    answers
}

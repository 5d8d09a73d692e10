//! What a person sees on a sheet or at a table, read from its fields and not through its parts.

use skillwright::{
    model::{Character, Table, merge::PartPath, portrait::Portrait, versions::PartKind},
    rules::{
        game::{Settings, Sheet},
        health::Pool,
        id::{CharacterId, Id},
        names::Named,
    },
};
use std::collections::{BTreeMap, BTreeSet};

/// One thing that can be edited.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field {
    /// Such as "hero name". The fields of an NPC share one, since a removal takes them all, and so
    /// do the build and its descriptions.
    pub group: String,
    pub name: String,
}

/// A field that is absent has no entry.
pub type Values = BTreeMap<Field, String>;

/// The text of a Power or a feat that has none, or whose text was left out.
pub const NO_DESCRIPTION: &str = "no description";
/// The group of the second items that keeping both has made.
pub const KEPT: &str = "kept";
pub const HEALTH: &str = "hero health";
pub const MANA: &str = "hero mana";
/// The one item whose quantity changes, and nothing else.
pub const COINS: &str = "hero item:coins";

impl Field {
    pub fn is_heros(&self) -> bool {
        self.group.starts_with("hero ") || (self.group == KEPT && self.name.starts_with("hero "))
    }

    /// A player's notes don't go to a live table.
    pub fn is_shared_with_gm(&self) -> bool {
        self.is_heros() && self.group != "hero notes"
    }
}

pub fn is_gift(name: &str) -> bool {
    name.starts_with("Gift")
}

pub fn is_kept_version(name: &str) -> bool {
    name.ends_with("(other version)")
}

/// The unique words in `text`.
pub fn words(text: &str) -> BTreeSet<String> {
    text.split_whitespace().filter(|word| word.starts_with('#')).map(str::to_owned).collect()
}

fn add(values: &mut Values, group: &str, name: &str, value: &str) {
    let field = match is_kept_version(value) {
        true => Field { group: KEPT.to_owned(), name: format!("{group} {name}") },
        false => Field { group: group.to_owned(), name: name.to_owned() },
    };
    if !value.is_empty() {
        values.insert(field, value.to_owned());
    }
}

fn lost(pool: Option<Pool>) -> String {
    pool.map_or(0, |pool| pool.max - pool.now).to_string()
}

/// Gifts are left out, since they are counted at the end.
pub fn of_hero(hero: &Character) -> Values {
    let mut values = Values::new();
    let mut add_part =
        |part: &str, value: &str| add(&mut values, &format!("hero {part}"), "", value);
    add_part("name", &hero.name);
    add_part("look", &hero.look.concept);
    add_part("notes", &hero.notes);
    add_part("portrait", hero.portrait.as_ref().map_or("", Portrait::data_url));
    add_part("health", &lost(hero.sheet.health()));
    add_part("mana", &lost(hero.sheet.mana()));
    for (list, items) in [("counter", &hero.kit.counters), ("item", &hero.kit.inventory)] {
        for item in items.iter().filter(|item| !is_gift(&item.name)) {
            let value = if item.name == "Coins" { &item.quantity.to_string() } else { &item.name };
            add_part(&format!("{list}:{}", item.id), value);
        }
    }
    for tag in hero.sheet.tags() {
        add_part(&format!("tag:{tag}"), tag);
    }
    let (language, described): (_, Vec<_>) = match &hero.sheet {
        Sheet::Atomic(sheet) => {
            for &condition in &sheet.play.conditions {
                let pair = condition.min(condition.replaces());
                add_part(&format!("condition:{}", pair.key()), condition.name());
            }
            for power in &sheet.play.spent {
                add_part(&format!("spent:{power}"), "spent");
            }
            (&sheet.native_language, sheet.powers.iter().map(|it| (&it.name, &it.text)).collect())
        }
        Sheet::Arcade(sheet) => {
            for feat in &sheet.play.off {
                add_part(&format!("off:{feat}"), "off");
            }
            (&sheet.native_language, sheet.feats.iter().map(|it| (&it.name, &it.text)).collect())
        }
    };
    let mut build = format!("speaks {language}");
    for (name, text) in described {
        build += &format!(" has {name}");
        add(&mut values, "hero build", name, if text.is_empty() { NO_DESCRIPTION } else { text });
    }
    add(&mut values, "hero build", "", &build);
    values
}

/// With the sheet and the seat of `hero`.
pub fn of_table(table: &Table, hero: &CharacterId) -> Values {
    let member = table.member(hero).unwrap();
    let mut values = of_hero(&member.character);
    let mut add_part =
        |part: &str, value: &str| add(&mut values, &format!("table {part}"), "", value);
    add_part("name", &table.name);
    add_part("notes", &table.notes);
    add_part(
        "settings",
        &match &table.settings {
            Settings::Atomic(settings) => settings.languages.join(" "),
            Settings::Arcade(settings) => format!("#{}", settings.budget.unwrap_or(0)),
        },
    );
    add_part(&format!("seatNotes:{hero}"), &member.seat.notes);
    add_part(&format!("absent:{hero}"), if member.seat.absent { "absent" } else { "" });
    add_part("running", table.running.as_ref().map_or("", Id::as_str));
    add_part("battle", &table.battle.as_ref().map_or(String::new(), |it| format!("#{}", it.round)));
    for challenge in &table.challenges {
        // A step names its opponent, so to rename that NPC is to change the challenge too.
        let opponents = challenge.steps.iter().filter_map(|step| step.against());
        let opponents: String =
            opponents.map(|it| format!("against:{} ", it.name.replace(' ', "-"))).collect();
        add_part(&format!("challenge:{}", challenge.id), &(opponents + challenge.title()));
    }
    for item in &table.prep {
        add_part(&format!("prep:{}", item.id()), &item.content.name);
    }
    for gift in table.gifts() {
        add_part(&format!("event:{}", gift.id), &gift.content.title());
    }
    for npc in &table.npcs {
        let (sheet, id) = (&npc.character, &npc.character.id);
        let group = if is_kept_version(&sheet.name) { KEPT } else { &format!("npc {id}") };
        add(&mut values, group, &format!("{id} name"), &sheet.name);
        add(&mut values, group, &format!("{id} look"), &format!("looks {}", sheet.look.concept));
        add(&mut values, group, &format!("{id} notes"), &format!("noted {}", npc.seat.notes));
        add(&mut values, group, &format!("{id} health"), &lost(sheet.sheet.health()));
    }
    values
}

/// The group that a question about the hero's sheet is about.
pub fn group_on_sheet(path: &PartPath) -> String {
    match path.id.kind {
        PartKind::Description => "hero build".to_owned(),
        _ => format!("hero {}", path.id),
    }
}

/// The same for a question about a table, where `is_hero` knows the hero's seats.
pub fn group_at_table(path: &PartPath, is_hero: impl Fn(&CharacterId) -> bool) -> String {
    match (&path.member, path.id.kind) {
        (Some(member), _) if is_hero(member) => group_on_sheet(path),
        (Some(npc), _) => format!("npc {npc}"),
        (None, PartKind::Member | PartKind::SeatNotes) if !is_hero(&(*path.id.item).into()) => {
            format!("npc {}", path.id.item)
        }
        (None, _) => format!("table {}", path.id),
    }
}

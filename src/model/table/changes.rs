//! How two versions of a table differ, in lines for a person.

use super::{EventKind, GiftContent, Member, Table};
use crate::{
    model::prep::{Encounter, PrepItem},
    play::{Challenge, Progress},
    rules::{
        fact::{Change, Facts},
        id::Id,
        names::{Named, count, joined},
    },
};
use std::collections::HashMap;

impl Table {
    pub fn changes_to(&self, after: &Self) -> Vec<Change> {
        let mut changes = self.facts_unlike(after).changes_to(&after.facts_unlike(self));
        for member in after.everyone() {
            if let Some(old) = self.member(&member.character.id)
                && old.character != member.character
            {
                let name = member.character.title();
                // A new name is listed above.
                let [old, new] = [old, member].map(|it| after.under_table_settings(it));
                let on_sheet = old.changes_to(&new).into_iter();
                changes.extend(
                    on_sheet.filter(|change| change.label != "Name").map(|change| Change {
                        label: format!("{name}: {}", change.label),
                        ..change
                    }),
                );
            }
        }
        changes
    }

    /// It passes over the items that `other` has too, which are most of a large table.
    fn facts_unlike(&self, other: &Self) -> Facts {
        let mut facts = Facts::default();
        facts.add("Name", &self.name);
        facts.add("Game", self.settings.game().title());
        self.settings.describe(&mut facts);
        for member in self.everyone() {
            if other.member(&member.character.id) != Some(member) {
                self.describe_member(member, other, &mut facts);
            }
        }
        for challenge in &self.challenges {
            let counterpart = other.challenges.iter().find(|it| it.id == challenge.id);
            if counterpart != Some(challenge) {
                describe_challenge(challenge, counterpart.map(AsRef::as_ref), &mut facts);
            }
        }
        let counterparts: HashMap<_, _> = other.prep.iter().map(|item| (item.id(), item)).collect();
        for item in self.prep.iter().filter(|item| counterparts.get(item.id()) != Some(item)) {
            self.describe_prep_item(item, &mut facts);
        }
        if self.running != other.running {
            facts.add("Running", self.challenge().map_or("", |challenge| challenge.title()));
        }
        self.describe_battle(&mut facts);
        for event in self.events.iter().filter(|event| !other.events.contains(event)) {
            match &event.event {
                EventKind::Gift { gift, .. } => {
                    facts.detail(&format!("gift {}", gift.id), "Loot", &gift.summary())
                }
                EventKind::Battle { rounds, .. } => facts.detail(
                    &format!("battle {}", event.at),
                    "Battle fought",
                    &count(rounds, "round"),
                ),
                EventKind::Challenge { .. } => {}
            }
        }
        facts.add("Notes", &self.notes);
        facts.add("Pitch", &self.pitch);
        facts
    }

    fn describe_member(&self, member: &Member, other: &Self, facts: &mut Facts) {
        let Member { character, seat } = member;
        let (key, name) = (format!("member {}", character.id), character.title());
        let role = if self.is_npc(&character.id) { "NPC" } else { "In the party" };
        // The sheets of someone who is in both versions are compared line by line instead.
        let is_only_here = other.member(&character.id).is_none();
        let summary = if is_only_here { character.sheet.summary() } else { String::new() };
        let premade = if seat.premade { "pre-made" } else { "" };
        let absent = if seat.absent { "absent" } else { "" };
        facts.thing(&key, name, name, &joined(&[role, &summary, premade, absent], " · "));
        facts.detail(&format!("notes on {key}"), &format!("Notes on {name}"), &seat.notes);
    }

    fn describe_prep_item(&self, item: &PrepItem, facts: &mut Facts) {
        let (key, title, content) =
            (format!("prep {}", item.id()), self.prep_title(item), &item.content);
        let session = item.position.session.as_ref().and_then(|id| self.prep_item(id));
        let place = session
            .map(|it| format!("in {}, at place {}", it.content.title(), item.position.order));
        let played = if item.has_ended() {
            "ended"
        } else if item.is_reached() {
            "played"
        } else {
            ""
        };
        let shown = if content.is_shown() { "shown to players" } else { "" };
        facts.thing(
            &key,
            title,
            title,
            &joined(&[content.kind.noun(), &place.unwrap_or_default(), played, shown], " · "),
        );

        let loot = content.loot().iter().map(|thing| {
            let to = thing.to.as_ref().map(|to| format!("for {}", to.name)).unwrap_or_default();
            joined(
                &[&thing.content.title(), &to, if thing.handed_out { "(handed out)" } else { "" }],
                " ",
            )
        });
        let in_pack = content
            .pack()
            .iter()
            .flat_map(|pack| &pack.things)
            .map(GiftContent::title)
            .collect::<Vec<_>>();
        let details = [
            ("Text", content.text.clone()),
            ("Foes", content.encounter().map(Encounter::lines).unwrap_or_default()),
            (
                "Ambush by",
                content.encounter().and_then(|it| it.ambush).map_or("", Named::name).to_owned(),
            ),
            ("Things", loot.chain(in_pack).collect::<Vec<_>>().join(", ")),
        ];
        for (label, value) in details {
            facts.detail(&format!("{key} {label}"), &format!("{title}: {label}"), &value);
        }
    }

    fn describe_battle(&self, facts: &mut Facts) {
        let Some(battle) = &self.battle else { return };
        let name = |id| Some(self.member(id)?.character.title());
        let turn = battle.turn.as_ref().and_then(name).map(|name| format!("{name}'s turn"));
        let round = format!("Round {}", battle.round);
        facts.add("Battle", &joined(&[&round, &turn.unwrap_or_default()], " · "));
        let order: Vec<_> = battle.order.iter().filter_map(|it| name(&it.character)).collect();
        facts.add("Turn order", &order.join(", "));
    }
}

/// With a `counterpart` in the other version, its steps are listed too.
fn describe_challenge(challenge: &Challenge, counterpart: Option<&Challenge>, facts: &mut Facts) {
    let (key, title) = (format!("challenge {}", challenge.id), challenge.title());
    let Progress { passed, failed, .. } = challenge.progress();
    let steps = count(challenge.steps.len(), "step");
    facts.thing(&key, title, title, &format!("{steps}, {passed} passed, {failed} failed"));
    if counterpart.is_none() {
        return;
    }
    let mut detail = |part: &str, label: &str, value: &str| {
        facts.detail(&format!("{key} {part}"), &format!("{title}: {label}"), value);
    };
    for (label, goal) in
        [("Successes to win", challenge.to_win), ("Failures to lose", challenge.to_lose)]
    {
        detail(label, label, &goal.map(|goal| goal.to_string()).unwrap_or_default());
    }
    detail("round", "Round", &challenge.round.to_string());
    for (number, step) in (1..).zip(&challenge.steps) {
        let result = match challenge.has_passed(&step.id) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "",
        };
        let text = joined(&[&step.line(), result, &step.notes], " · ");
        detail(Id::as_str(&step.id), &format!("Step {number}"), &text);
    }
}

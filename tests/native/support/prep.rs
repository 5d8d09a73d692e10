//! A GM's preparation, as the Prep tab makes it.

use super::scene::Scene;
use skillwright::{
    model::{
        Bestiary, GiftContent, KitItem,
        prep::{Encounter, FoeNames, LootThing, PrepContent, PrepKind},
    },
    play::{
        Challenge,
        battle::odds::{BattleOdds, BattlePlan, Estimate, FIGHTS, TurnOrder},
    },
    rules::id::PrepId,
    wording::recap,
};
use std::sync::Arc;

pub fn odds_of(plan: BattlePlan) -> BattleOdds {
    let mut estimate = Estimate::new(plan);
    estimate.play(FIGHTS);
    estimate.odds()
}

pub fn thing(name: &str) -> LootThing {
    let content = GiftContent::Item(KitItem::new(name, 1));
    LootThing { id: name.into(), content, to: None, handed_out: false }
}

impl Scene {
    pub fn bestiary(&self) -> Bestiary {
        self.library.bestiary(&self.table())
    }

    pub fn foes(&self, lines: &str) -> Encounter {
        FoeNames::new(&self.table(), &self.bestiary()).encounter(lines, &Encounter::default())
    }

    pub fn odds(&self, encounter: &Encounter) -> Result<BattleOdds, String> {
        let lineup =
            encounter.lineup(&self.table(), &self.bestiary()).map_err(|it| it.to_string())?;
        let plan = BattlePlan::new(&lineup.battle(), &lineup.fighters, TurnOrder::ToBeRolled);
        plan.map(odds_of).map_err(|it| it.to_string())
    }

    pub fn add_session(&mut self, id: &str) {
        self.edit_table(|table| _ = table.add_session(&id.into()));
    }

    /// Adds an item whose id is its name.
    pub fn plan(&mut self, name: &str, kind: PrepKind, session: Option<&str>) -> PrepId {
        let content = PrepContent { name: name.to_owned(), ..PrepContent::new(name.into(), kind) };
        self.edit_table(|table| _ = table.add_prep(content, session.map(PrepId::from).as_ref()));
        name.into()
    }

    pub fn start_encounter(&mut self, id: &PrepId) {
        self.library.start_encounter(&self.table_id(), id).unwrap();
    }

    pub fn end_session(&mut self, id: &str) {
        let table = self.table_id();
        self.library
            .edit_sessions(&table, recap::markdown, |table, recap| {
                table.end_session(&id.into(), recap)
            })
            .unwrap();
    }

    pub fn planned(&self, session: Option<&str>) -> Vec<String> {
        let items = self.table().planned_for(session.map(PrepId::from).as_ref());
        items.iter().map(|item| item.content.title().to_owned()).collect()
    }
}

/// 150 monsters, 300 notes, and 250 game sessions with an encounter, a challenge, loot and a recap each.
pub fn prepare_five_years(scene: &mut Scene) {
    let ours = scene.bestiary().all().to_vec();
    for (number, monster) in ours.iter().cycle().take(150).enumerate() {
        scene.library.add_monster(monster, &format!(" {number}")).unwrap();
    }
    let encounter = scene.foes("4 goblins\nOgre\n2 wolves, hidden");
    let steps = scene.vocabulary().steps(
        "Climb: Athletics, Hard\nHide: Subterfuge 20\nLie: Social, Easy",
        &[],
        &[],
        &"step".into(),
    );
    scene.edit_table(|table| {
        let now = 1_800_000_000_000;
        for number in 0..300 {
            let id = |kind: &str| PrepId::from(format!("{kind}{number}").as_str());
            let content = |kind: PrepKind, length: usize| PrepContent {
                name: format!("The {} of week {number}", kind.noun()),
                text: "All is well. ".chars().cycle().take(length).collect(),
                ..PrepContent::new(id(&kind.noun()[..4]), kind)
            };
            let session = (number < 250).then(|| table.add_session(&id("session")));
            let mut items = vec![table.add_prep(content(PrepKind::Note, 1_000), session.as_ref())];
            let Some(session) = session else { continue };
            let challenge = Challenge {
                steps: steps.clone(),
                ..Challenge::new(format!("job{number}").as_str().into())
            };
            let loot = vec![thing(&format!("Gem {number}"))];
            for kind in [
                PrepKind::Encounter(encounter.clone()),
                PrepKind::Challenge { challenge: challenge.id.clone() },
                PrepKind::Loot { loot },
            ] {
                items.push(table.add_prep(content(kind, 0), Some(&session)));
            }
            table.challenges.push(Arc::new(challenge));
            table.edit_prep(&session, |session| session.text = "We won. ".repeat(50));
            table.show_to_players(&session, now);
            for item in table.prep.iter_mut().rev().take(items.len() + 1) {
                let item = Arc::make_mut(item);
                item.played.started = now;
                item.played.ended = if item.content.is_session() { now } else { 0 };
            }
        }
    });
}

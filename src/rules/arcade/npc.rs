//! An NPC from a few typed numbers. It is an ordinary sheet, whose bonuses are feats.

use super::{Defence, Feat, Settings, Sheet, Weapon};
use crate::rules::{
    id::{ById, FeatId, Id},
    names::{Named, named},
};

named! { NpcBonus { Attacks = "Attack bonus", Checks = "Check bonus" } }

impl NpcBonus {
    fn id(self) -> FeatId {
        Id::of_name(self.name())
    }
}

impl Sheet {
    /// An NPC with one attack and at least one defence, with numbers for the Narrator to change.
    pub fn npc(settings: Settings) -> Self {
        let mut sheet = Self { health: Some(10), ..Self::new(settings) };
        if sheet.defences.is_empty() {
            sheet.defences.push(Defence::named("Defence"));
        }
        for defence in &mut sheet.defences {
            defence.score = Some(12);
        }
        let attributes = sheet.attributes_or_first(&[]);
        sheet.weapons.push(Weapon {
            damage: "1d6".parse().ok(),
            attributes,
            ..Weapon::named("Attack")
        });
        sheet
    }

    /// It is our ruling that a monster meets a defence which it lacks with its first.
    pub fn fill_defences_from_first(&mut self) {
        let first = self.defences.iter().find_map(|defence| defence.score);
        for defence in &mut self.defences {
            defence.score = defence.score.or(first);
        }
    }

    pub fn npc_bonus(&self, bonus: NpcBonus) -> i32 {
        self.feats.by_id(&bonus.id()).map_or(0, |feat| feat.amount)
    }

    pub fn set_npc_bonus(&mut self, bonus: NpcBonus, amount: i32) {
        self.feats.remove_id(&bonus.id());
        if amount != 0 {
            let attacks = bonus == NpcBonus::Attacks;
            self.add_feat(Feat { amount, attacks, checks: !attacks, ..Feat::new(bonus.name()) });
        }
    }
}

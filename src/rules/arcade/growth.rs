//! Spending new points, and what one more would do. Arcade has no levels.

use super::{Call, MODERATE_DC, Sheet, Skill};
use crate::rules::{
    id::{ById, SkillId},
    odds::Chance,
};

impl Sheet {
    /// `None` if the cap or the budget, where there is one, forbids it.
    pub fn with_skill_point(&self, id: &SkillId) -> Option<Self> {
        let mut raised = self.clone();
        raised.skills.change(id, |skill| skill.bonus += 1);
        let bonus = raised.skills.by_id(id)?.bonus;
        let is_legal = raised.points_left().is_none_or(|left| left >= 0)
            && raised.settings.cap.is_none_or(|cap| bonus <= cap);
        is_legal.then_some(raised)
    }

    pub fn chance_at_moderate(&self, skill: &Skill) -> Chance {
        let call = Call { dc: Some(MODERATE_DC), ..self.usual_call(Some(skill)) };
        self.check(&call).chance().unwrap_or(Chance::NEVER)
    }
}

//! Tapping targets. One tap rolls, unless the move takes several. Picks are never saved.

use crate::rules::{game::Reach, id::CharacterId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Picks {
    #[default]
    None,
    /// Taps pick targets, until there are as many as the move takes or someone says to roll.
    Several(Vec<CharacterId>),
}

impl Picks {
    /// How a move starts. One that doesn't say how many targets it takes usually has one.
    pub fn for_reach(reach: Reach) -> Self {
        match reach {
            Reach::AtMost(2..) => Self::Several(Vec::new()),
            Reach::AtMost(_) | Reach::OnlyItsUser | Reach::AnyNumber => Self::None,
        }
    }

    pub fn targets(&self) -> &[CharacterId] {
        match self {
            Self::None => &[],
            Self::Several(targets) => targets,
        }
    }

    /// A tap on `target`. Gives the targets to roll on, once they are complete.
    ///
    /// ```
    /// # use skillwright::{play::battle::Picks, rules::game::Reach};
    /// let mut picks = Picks::for_reach(Reach::AtMost(2));
    /// assert_eq!(picks.tap("rat".into(), Reach::AtMost(2)), None);
    /// assert_eq!(picks.tap("bat".into(), Reach::AtMost(2)), Some(vec!["rat".into(), "bat".into()]));
    /// assert!(picks.targets().is_empty());
    /// ```
    pub fn tap(&mut self, target: CharacterId, reach: Reach) -> Option<Vec<CharacterId>> {
        let Self::Several(targets) = self else { return Some(vec![target]) };
        if targets.contains(&target) {
            targets.retain(|other| *other != target);
            return None;
        }
        targets.push(target);
        (reach == Reach::AtMost(targets.len() as i32)).then(|| self.take(reach))
    }

    pub fn take(&mut self, reach: Reach) -> Vec<CharacterId> {
        std::mem::replace(self, Self::for_reach(reach)).targets().to_vec()
    }
}

//! How a character fights.

use crate::rules::names::named;

named! {
    /// ```
    /// # use skillwright::rules::atomic::{Sheet, Skill, Style};
    /// let plain = Sheet::new(Default::default());
    /// let neutral = Sheet { style: Some(Style::Neutral), ..plain.clone() };
    /// let [before, after] = [plain, neutral].map(|sheet| sheet.bonus(Skill::Social).total());
    /// assert_eq!(after, before + 1);
    /// ```
    Style { Aggressor, Neutral, Protector }
}

impl Style {
    pub fn good_for(self) -> &'static str {
        match self {
            Self::Aggressor => "Adds Tier to Attacks",
            Self::Neutral => "Adds Tier to every skill",
            Self::Protector => "Adds Tier to Defenses",
        }
    }
}

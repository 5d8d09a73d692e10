//! What Arcade's skill picker offers: the table's skills and the book's, or one of the player's own.

use super::{
    query::{Query, SearchItem, ranked},
    tasks,
};
use crate::rules::{
    arcade::{
        Category, Settings, Skill,
        catalogue::{SAMPLES, Sample},
    },
    game::Game,
    id::Listed,
    names::same,
};

/// ```
/// # use skillwright::rules::reference::skill_offers;
/// let offers = skill_offers(&Default::default(), "first aid", None);
/// assert_eq!(offers.listed[0].name, "Medicine");
/// assert_eq!(offers.custom.unwrap().name, "first aid");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkillOffers {
    /// The best match first.
    pub listed: Vec<Skill>,
    /// What was typed as a custom skill, unless a listed one has that title.
    pub custom: Option<Skill>,
}

pub fn skill_offers(settings: &Settings, typed: &str, only: Option<Category>) -> SkillOffers {
    let wanted = parse_skill(typed);
    let book = SAMPLES.iter().map(|sample| Skill::titled(sample.name));
    let mut all = settings.skills.clone();
    all.extend(book.filter(|skill| settings.definition_of(skill).is_none()));
    all.retain(|skill| only.is_none_or(|only| only == skill.category()));
    let query = Query::new(typed);
    let all = all.into_iter().map(|skill| with_subtype(skill, &wanted, &query)).collect();
    let listed = ranked(all, |skill| {
        let uses = skill.uses();
        let texts = [skill.covered(), vec![&uses]].concat();
        query.score(&SearchItem::new(&skill.title(), tasks::of(Game::Arcade, &skill.name), &texts))
    });
    let is_known = wanted.sample().is_some()
        || settings.skills.iter().any(|skill| same(&skill.title(), typed));
    let custom = (!typed.trim().is_empty() && !is_known)
        .then(|| Skill { category: only.or(Some(Category::Practical)), ..wanted });
    SkillOffers { listed, custom }
}

/// Reads "Professional smith" and "culture: elven" as well as "Gaming (dice)".
fn parse_skill(typed: &str) -> Skill {
    if let Some((name, rest)) = typed.trim().split_once([' ', ':', ',', '('])
        && Sample::named(name).is_some_and(|sample| !sample.subtypes().is_empty())
    {
        let subtype = rest.trim_matches([' ', ':', '-', '(', ')']);
        return Skill::titled(&format!("{name} ({subtype})"));
    }
    Skill::titled(typed)
}

/// Someone who searches for "smith" means Professional (smith).
fn with_subtype(skill: Skill, wanted: &Skill, query: &Query) -> Skill {
    let subtype = if same(&skill.name, &wanted.name) {
        Some(wanted.subtype.as_str())
    } else if wanted.name.is_empty() || query.score(&SearchItem::named(&skill.name)) > 0 {
        None
    } else {
        ranked(skill.subtypes(), |subtype| query.score(&SearchItem::named(subtype)))
            .first()
            .copied()
    };
    match subtype.filter(|subtype| !subtype.is_empty() && skill.subtype.is_empty()) {
        Some(subtype) => {
            let Skill { id, subtype, .. } = Skill::titled(&format!("{} ({subtype})", skill.name));
            Skill { id, subtype, ..skill }
        }
        None => skill,
    }
}

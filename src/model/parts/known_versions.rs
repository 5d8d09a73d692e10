//! The versions of a record's parts, worked out where it carries none or those of format 2.

use crate::{
    model::{
        Document,
        digest::{compact, crc},
        versions::{
            Dot, HistoryKind, PartEdit, PartId, PartKind, PoolHistory, Scope, Section, Versions,
            WholeVersions,
        },
    },
    rules::game::Sheet,
};
use std::sync::Arc;

impl Document {
    /// Copies that were related in an earlier format come out related.
    pub fn versions(&self) -> Arc<Versions> {
        match &self.history().kind {
            HistoryKind::ByPart(versions) => versions.clone(),
            HistoryKind::Whole(whole) => Arc::new(self.versions_from(whole.clone())),
            HistoryKind::Unknown => Arc::new(self.versions_from(WholeVersions::default())),
        }
    }

    fn versions_from(&self, whole: WholeVersions) -> Versions {
        let WholeVersions { mut build, mut notes, abridged } = whole;
        if build.is_empty() {
            build = self.starts();
        } else if !build.iter().any(Dot::is_start) {
            // Format 2 forgot the start once eight writers had followed it.
            build.push(Dot::start(&"forgotten"));
        }
        if notes.is_empty() && !self.notes().is_empty() {
            notes.push(Dot::start(&self.notes()));
        }

        let parts = self.parts();
        // What had no version of its own starts from its content.
        let start_of = |is_among: &dyn Fn(&PartId) -> bool| {
            let content: Vec<_> = parts.iter().filter(|(id, _)| is_among(id)).collect();
            (!content.is_empty()).then(|| Dot::start(&content))
        };
        let play = start_of(&|id| id.kind.is_play());
        let details = if abridged {
            start_of(&|id| id.kind.section() == Some(Section::Details)).into_iter().collect()
        } else {
            build.clone()
        };

        let mut versions = Versions {
            seen: build.iter().chain(&play).cloned().collect(),
            health: PoolHistory::starting_at(self.lost(PartKind::Health)),
            mana: PoolHistory::starting_at(self.lost(PartKind::Mana)),
            ..Versions::default()
        };
        versions.except.insert(Scope::Section(Section::Notes), notes.iter().cloned().collect());
        if abridged {
            let seen = details.iter().cloned().collect();
            versions.except.insert(Scope::Section(Section::Details), seen);
        }
        for (id, _) in parts.iter() {
            let dot = match id.kind.section() {
                Some(Section::Details) => details.first(),
                Some(Section::Notes) => notes.first(),
                None if id.kind.is_play() => play.as_ref(),
                Some(Section::Portrait) | None => build.first(),
            };
            if let Some(dot) = dot {
                versions.parts.insert(id.clone(), PartEdit::changing(dot.clone()).into());
            }
        }
        versions
    }

    /// The start of a record with no history, as format 2 worked it out. Format 1's links left out
    /// the usual attributes of Arcade skills, so a sheet counts as an edit of such a link.
    fn starts(&self) -> Vec<Dot> {
        let mut build = self.build();
        let own = start_in_format_2(&build);
        if let Self::Character(character) = &mut build
            && let Sheet::Arcade(sheet) = &mut Arc::make_mut(character).sheet
            && sheet.skills.iter().any(|skill| !skill.attributes.is_empty())
        {
            for skill in &mut sheet.skills {
                skill.attributes.clear();
            }
            return vec![own, start_in_format_2(&build)];
        }
        vec![own]
    }
}

/// The digest of `build` without the fields that the step to format 3 fills in.
fn start_in_format_2(build: &Document) -> Dot {
    let mut build = build.clone();
    if let Document::Table(table) = &mut build {
        let table = Arc::make_mut(table);
        for challenge in table.challenges.iter_mut().map(Arc::make_mut) {
            challenge.decisions.clear();
            challenge.is_announced = false;
        }
        if let Some(battle) = &mut table.battle {
            battle.acted.clear();
        }
    }
    let text = compact(&build).replace(r#","decisions":[]"#, "").replace(r#","skill":"""#, "");
    Dot { writer: crc(text.as_bytes()).as_str().into(), count: 0 }
}

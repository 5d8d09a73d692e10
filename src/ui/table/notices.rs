//! "Who notices?", answered from passive scores with no roll.

use crate::{
    document::Table,
    rules::{atomic::Skill, order::best_first},
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct Notices(State<(Skill, i32)>);

impl Notices {
    pub fn new() -> Self {
        Self(State::new((Skill::Perception, 15)))
    }

    /// Nothing for an empty table, or for Arcade, which has no passive scores.
    pub fn view(self, table: &Table) -> Option<View> {
        let party = table.present();
        party.first()?.sheet.atomic()?;
        // A region of its own, so that its stepper leaves the grid alone.
        Some(live(move || self.answer(&party)))
    }

    fn answer(self, party: &[Rc<Character>]) -> View {
        let (skill, number) = self.0.get();
        let scores = party.iter().filter_map(|character| {
            Some((character.title(), character.sheet.atomic()?.passive(skill).total()))
        });
        let scores = best_first(scores.collect(), |(_, score)| i64::from(*score));
        let line = |lead: &str, notices: bool| {
            let names: Vec<_> = scores
                .iter()
                .filter(|(_, score)| (*score >= number) == notices)
                .map(|(name, score)| format!("{name} ({})", plain(*score)))
                .collect();
            el("p", "").child(tag("strong", lead)).text(&if names.is_empty() {
                "nobody".to_owned()
            } else {
                names.join(", ")
            })
        };
        let fields =
            div("fields")
                .child(field("Passive skill").pick("", Some(skill), move |chosen| {
                    self.0.set((chosen.unwrap_or(skill), number))
                }))
                .child(
                    field("Number to reach")
                        .stepper(number, limits::TARGET, move |number| self.0.set((skill, number))),
                );
        card("Who notices?").child(fields).child(
            div("")
                .attr("role", "status")
                .child(line("Notices: ", true))
                .child(line("Misses it: ", false)),
        )
    }
}

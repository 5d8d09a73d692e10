//! The Roll-off tab: one character against another, or against an NPC's bonus.

use crate::{
    document::Table,
    play::{Action, Contest, Sides},
    rules::{check::Outcome, id::Ref},
    ui::{
        controls::blocks::stat,
        prelude::*,
        roller::{log, result, throw},
    },
};

#[derive(Clone, Copy)]
pub struct RollOffs {
    editor: Editor,
    log_length: State<usize>,
}

impl RollOffs {
    pub fn new(editor: Editor) -> Self {
        Self { editor, log_length: State::new(log::FIRST_PAGE) }
    }

    pub fn view(self, table: &Table) -> View {
        let (editor, party, now) = (self.editor, table.present(), self.editor.setup().sides);
        let Some(contest) = now.contest(&party) else { return super::nobody() };
        let change =
            move |change: &dyn Fn(&mut Sides)| editor.set_up(&|setup| change(&mut setup.sides));
        let all: Vec<_> = party
            .iter()
            .map(|actor| Ref { id: actor.id.clone(), name: actor.name.clone() })
            .collect();
        let (matchup, odds) = (
            contest.matchup(),
            [Outcome::Win, Outcome::Tie, Outcome::Loss]
                .map(|outcome| stat(outcome.name(), &contest.rules.chance(outcome).to_string())),
        );
        let sides = div("fields pairs")
            .child(field("Character").pick_ref(
                "",
                all.clone(),
                Some(&contest.actor.id),
                move |who| change(&|sides| sides.character = who.clone().map(|who| who.id)),
            ))
            .child(field("Skill").pick("", Some(now.skill), move |skill| {
                change(&|sides| sides.skill = skill.unwrap_or(sides.skill))
            }))
            .child(field("Against").pick_ref(
                "An NPC",
                all,
                contest.opponent.as_ref().map(|other| &other.id),
                move |who| change(&|sides| sides.against = who.clone().map(|who| who.id)),
            ))
            .child(match contest.opponent {
                Some(_) => {
                    field("Opposing skill").pick("", Some(now.opposing_skill), move |skill| {
                        change(&|sides| sides.opposing_skill = skill.unwrap_or(sides.skill))
                    })
                }
                None => {
                    field("NPC's bonus").stepper(now.npc_bonus, limits::MODIFIER, move |bonus| {
                        change(&|sides| sides.npc_bonus = bonus)
                    })
                }
            });
        let tray = el("aside", "tray")
            .label("Roller")
            .child(
                div("tray-top")
                    .child(div("tray-head").child(tag("h2", &matchup)).child(tool(
                        "primary",
                        icon::DIE,
                        "Roll off",
                        move || roll(editor, &contest),
                    )))
                    .child(div("stats").children(odds))
                    .child(result::latest(editor, None)),
            )
            .child(
                div("tray-more")
                    .child(throw::own_dice(editor))
                    .child(log::view(editor, self.log_length)),
            );
        div("columns")
            .child(
                card("Roll-off")
                    .child(sides)
                    .child(p("hint", "The higher total wins, and a tie stays a tie.")),
            )
            .child(tray)
    }
}

fn roll(editor: Editor, contest: &Contest) {
    let contest = Box::new(contest.clone());
    throw::d20(editor, &contest.actor.name.clone(), move |die| {
        let asked = contest.clone();
        throw::d20(editor, contest.opponents_name(), move |other| {
            editor
                .act(&Action::RolledOff { contest: asked.clone(), dice: [die, other] })
                .iter()
                .for_each(|roll| result::announce(roll));
        });
    });
}

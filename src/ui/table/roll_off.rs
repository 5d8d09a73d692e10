//! The Roll-off tab: one character against another, or against an NPC's bonus.

use crate::{
    document::{Roll, Table, Throw},
    library::Place,
    rules::{
        atomic::{Aim, Call, Settings, Skill, roll_off::RollOff},
        breakdown::{Breakdown, Term},
        check::{Check, Outcome},
    },
    ui::{
        controls::blocks::stat,
        prelude::*,
        roller::{log, result, throw},
    },
};

#[derive(Clone)]
struct Setup {
    /// An empty id is the first character on the first side, and an NPC on the second.
    ids: [String; 2],
    skills: [Skill; 2],
    npc_bonus: i32,
}

struct Contest {
    table: String,
    character: Rc<Character>,
    check: Check,
    /// The other side, with its die still to come.
    other: Throw,
    rules: RollOff,
}

#[derive(Clone, Copy)]
pub struct RollOffs {
    setup: State<Setup>,
    log_length: State<usize>,
}

impl RollOffs {
    pub fn new() -> Self {
        let setup = Setup {
            ids: Default::default(),
            skills: [Skill::Subterfuge, Skill::Perception],
            npc_bonus: 5,
        };
        Self { setup: State::new(setup), log_length: State::new(log::FIRST_PAGE) }
    }

    pub fn view(self, table: &Table, settings: &Settings) -> View {
        let (party, setup) = (table.present(), self.setup.get());
        let find = |side: usize| party.iter().position(|character| character.id == setup.ids[side]);
        let first = find(0).unwrap_or(0);
        let second = find(1).filter(|second| *second != first);
        let check_of = |index: usize, side: usize| {
            Some(party.get(index)?.sheet.atomic()?.check(&Call {
                skill: setup.skills[side],
                or: None,
                target: Aim::None,
            }))
        };
        let Some(check) = check_of(first, 0) else { return super::nobody() };
        let (who, what, terms) = match second
            .and_then(|index| Some((party[index].title(), check_of(index, 1)?)))
        {
            Some((name, check)) => (name, check.what, check.terms),
            None => {
                ("The NPC", "NPC".to_owned(), Breakdown(vec![Term::new("bonus", setup.npc_bonus)]))
            }
        };
        let bonuses = [check.terms.total(), terms.total()];
        let matchup = format!(
            "{} {} against {who} {}",
            party[first].title(),
            signed(bonuses[0]),
            signed(bonuses[1])
        );
        let other = Throw { who: who.to_owned(), what, die: 0, entered: false, terms };
        let contest = Rc::new(Contest {
            table: table.id.clone(),
            character: party[first].clone(),
            check,
            other,
            rules: RollOff::new(bonuses, settings),
        });
        let odds = [Outcome::Win, Outcome::Tie, Outcome::Loss]
            .map(|outcome| stat(outcome.name(), &contest.rules.chance(outcome).to_string()));
        let npc = field("NPC's bonus").stepper(setup.npc_bonus, limits::MODIFIER, move |bonus| {
            self.setup.update(|setup| setup.npc_bonus = bonus)
        });
        let sides = div("fields pairs")
            .child(self.who(&party, 0, Some(first)))
            .child(self.skill(0))
            .child(self.who(&party, 1, second))
            .child(if second.is_some() { self.skill(1) } else { npc });
        let place = Place::Table(&table.id);
        let tray = el("aside", "tray")
            .label("Roller")
            .child(
                div("tray-top")
                    .child(div("tray-head").child(tag("h2", &matchup)).child(tool(
                        "primary",
                        icon::DIE,
                        "Roll off",
                        move || roll(&contest),
                    )))
                    .child(div("stats").children(odds))
                    .child(result::latest(place, 0)),
            )
            .child(
                div("tray-more").child(throw::own_dice()).child(log::view(place, self.log_length)),
            );
        div("columns")
            .child(
                card("Roll-off")
                    .child(sides)
                    .child(p("hint", "The higher total wins, and a tie stays a tie.")),
            )
            .child(tray)
    }

    fn who(self, party: &[Rc<Character>], side: usize, chosen: Option<usize>) -> View {
        let (names, ids): (Vec<_>, Vec<_>) =
            party.iter().map(|character| (character.title(), character.id.clone())).unzip();
        let set = move |index: Option<usize>| {
            self.setup.update(|setup| {
                setup.ids[side] = index.map(|index| ids[index].clone()).unwrap_or_default()
            })
        };
        field(["Character", "Against"][side]).select(["", "An NPC"][side], &names, chosen, set)
    }

    fn skill(self, side: usize) -> View {
        let chosen = self.setup.get().skills[side];
        field(["Skill", "Opposing skill"][side]).pick("", Some(chosen), move |skill| {
            self.setup.update(|setup| setup.skills[side] = skill.unwrap_or(chosen))
        })
    }
}

fn roll(contest: &Rc<Contest>) {
    let contest = contest.clone();
    throw::d20(contest.character.clone().title(), move |die, entered| {
        let contest = contest.clone();
        throw::d20(&contest.other.who.clone(), move |other_die, other_entered| {
            let roll = Roll {
                table: contest.table.clone(),
                against: Some(Throw {
                    die: other_die,
                    entered: other_entered,
                    ..contest.other.clone()
                }),
                outcome: contest.rules.resolve([die, other_die]),
                ..Roll::new(&contest.character, &contest.check, die, entered)
            };
            if let Some(roll) = app::write(|library| library.log(roll)) {
                result::announce(&roll);
            }
        });
    });
}

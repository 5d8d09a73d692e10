//! The Roll-off tab: one character against another, or against an NPC's bonus.

use super::{OpenTable, open::Nobody};
use crate::{
    play::{Contest, Prospect, Sides},
    ui::{prelude::*, roller::Roller},
};

#[component]
pub fn RollOffTab() -> impl IntoView {
    let here = expect_context::<Here>();
    let party = expect_context::<OpenTable>().party;
    let contest = Memo::new(move |_| here.setup.read().sides.contest(&party.read()));
    view! {
        <For each=move || contest.get() key=|_| () let:first>
            <RollOff contest=last_known(first, move || contest.get()) />
        </For>
        <Show when=move || contest.read().is_none()>
            <Nobody />
        </Show>
    }
}

#[component]
fn RollOff(contest: Memo<Contest>) -> impl IntoView {
    let here = expect_context::<Here>();
    let party = expect_context::<OpenTable>().party;
    let sides = move || here.setup.get().sides;
    let set = move |sides| _ = here.set_up(|setup| setup.sides = sides);
    let everyone =
        move || party.get().into_iter().map(|actor| (actor.id, actor.name)).collect::<Vec<_>>();
    let others =
        move || everyone().into_iter().filter(|(id, _)| *id != contest.read().actor.id).collect();
    let npc = move || {
        view! {
            <Stepper
                label="NPC's bonus"
                range=limits::MODIFIER
                value=move || sides().npc_bonus
                on_change=move |npc_bonus| set(Sides { npc_bonus, ..sides() })
            />
        }
    };
    view! {
        <div class="play">
            <div class="sheet">
                <Card title="Roll-off">
                    <div class="fields pairs">
                        <Select
                            label="Character"
                            options=everyone
                            value=move || contest.get().actor.id
                            on_change=move |id| set(Sides {
                                character: Some(id),
                                ..sides()
                            })
                        />
                        <Select
                            label="Skill"
                            options=all_named
                            value=move || sides().skill
                            on_change=move |skill| set(Sides { skill, ..sides() })
                        />
                        <Select
                            label="Against"
                            options=move || or_none("An NPC", others())
                            value=move || contest.get().opponent.map(|other| other.id)
                            on_change=move |against| set(Sides { against, ..sides() })
                        />
                        <Show when=move || contest.read().opponent.is_some() fallback=npc>
                            <Select
                                label="Opposing skill"
                                options=all_named
                                value=move || sides().opposing_skill
                                on_change=move |opposing_skill| set(Sides {
                                    opposing_skill,
                                    ..sides()
                                })
                            />
                        </Show>
                    </div>
                    <p class="hint">"The higher total wins, and a tie stays a tie."</p>
                </Card>
            </div>
            <div class="dock">
                <Roller prospect=move || Prospect::RollOff(Box::new(contest.get())) rolls=true />
            </div>
        </div>
    }
}

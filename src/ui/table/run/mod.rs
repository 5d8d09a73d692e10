//! The Run tab: a challenge, the called check, everyone's odds, and the latest results.

mod aid;
mod answers;
mod call;
mod card;
mod enter;
mod send;

use super::{
    challenge::ChallengePanel,
    live::LiveTable,
    open::{Nobody, OpenTable},
};
use crate::{
    play::Actor,
    ui::{
        prelude::*,
        roller::{DiceRoller, RealDiePad, RollLog},
    },
};
use aid::AidAdvice;
use answers::Answers;
use call::{CallCard, ShowToPlayers};
use card::SeatCard;
use send::CallIt;

#[component]
pub fn RunTab() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let called = Memo::new(move |_| play.calling.read().check.clone());
    let answers = Memo::new(move |_| {
        let (play_log, called, cast) = (play.play_log.read(), called.read(), open.cast.read());
        let answer = |actor: &Actor| (actor.id.clone(), play_log.answer(actor, &called, &cast));
        open.party.read().iter().map(answer).collect::<Vec<_>>()
    });
    provide_context(Answers(answers));
    let best = Memo::new(move |_| {
        let all = answers.read();
        let promises = all.iter().rev().filter_map(|(id, request)| Some((id, request.promise()?)));
        promises.max_by_key(|(_, promise)| *promise).map(|(id, _)| id.clone())
    });
    let aided = move || answers.read().iter().any(|(_, request)| request.aid().is_some());
    let shown = RwSignal::new(12);
    let is_live = expect_context::<LiveTable>().is_on;
    view! {
        <div class="pane desk">
            <ChallengePanel />
            <div class="stage">
                <CallCard aided />
                <ul class="seats" aria-label="The party's odds">
                    <For
                        each=move || open.party.get().into_iter().take(shown.get())
                        key=|actor| actor.id.clone()
                        let:first
                    >
                        <SeatCard actor=open.follow(first) best />
                    </For>
                </ul>
                <ShowMore shown total=move || open.party.read().len() />
                <Show when=move || !open.party.read().is_empty() fallback=Nobody>
                    <div class="stage-foot">
                        <AidAdvice best />
                        <RollForEveryone />
                        <ShowToPlayers brief=is_live />
                        <Show when=is_live>
                            <CallIt />
                        </Show>
                    </div>
                </Show>
            </div>
            <section class="tray feed" aria-label="Roller">
                <h2>"Latest results"</h2>
                <RollLog first=8 />
                <RealDiePad />
            </section>
        </div>
    }
}

/// It leaves out those who have answered, unless all have.
#[component]
fn RollForEveryone() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let Answers(answers) = expect_context();
    let waiting = Memo::new(move |_| {
        let (play_log, call) = (play.play_log.read(), play.calling.get().check.id);
        let able: Vec<_> = answers
            .get()
            .into_iter()
            .filter(|(_, request)| request.rule_error().is_none())
            .collect();
        let rest: Vec<_> = able
            .iter()
            .filter(|(id, _)| play_log.answer_of(id, &call).is_none())
            .cloned()
            .collect();
        let is_some = !rest.is_empty() && rest.len() < able.len();
        (is_some, if is_some { rest } else { able })
    });
    let roll =
        move || roller.throw_all(waiting.get().1.into_iter().map(|(_, request)| request).collect());
    view! {
        <Button icon=lucide::LuUsers idle=move || waiting.read().1.is_empty() on_press=roll>
            {move || if waiting.read().0 { "Roll for the rest" } else { "Roll for everyone" }}
        </Button>
    }
}

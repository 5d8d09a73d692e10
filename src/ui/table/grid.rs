//! The Party grid: everyone's numbers side by side, the best at each, and what nobody covers.

use super::open::{MemberEmblem, Nobody, OpenTable};
use crate::{
    play::{Actor, party, party::Compared},
    rules::{
        arcade::fluency,
        atomic::{Difficulty, Skill},
    },
    ui::{atomic::SkillTerms, prelude::*},
};

#[component]
pub fn PartyGrid() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let gaps =
        Memo::new(move |_| party::uncovered(&open.party.read(), &open.settings.read()).join(", "));
    let is_atomic = move || open.settings.read().game() == Game::Atomic;
    let grid = match open.game() {
        Game::Atomic => view! { <AtomicGrid /> }.into_any(),
        Game::Arcade => view! { <ArcadeGrid /> }.into_any(),
    };
    view! {
        <div class="card">
            <div class="scrolls" tabindex="0" role="group" aria-label="Scrolling grid">
                <table class="grid">
                    <caption>"Party"</caption>
                    {grid}
                </table>
            </div>
            <Show when=move || !open.party.read().is_empty() fallback=Nobody>
                <Show when=is_atomic>
                    <p class="hint swipe">"Swipe sideways for all eight skills →"</p>
                </Show>
                <p class="hint">
                    "★ marks the best of those present. "
                    <Show when=is_atomic>
                        "Beneath each bonus is its "
                        <Definition of=GlossaryEntry::Passive text="passive score" />
                        ". A bonus includes any Detriment shown under the name."
                    </Show>
                </p>
                <p class="hint" hidden=move || gaps.read().is_empty()>
                    <strong>"Nobody covers: "</strong>
                    {gaps}
                </p>
            </Show>
        </div>
    }
}

#[component]
fn AtomicGrid() -> impl IntoView {
    let party = expect_context::<OpenTable>().party;
    let best = Memo::new(move |_| {
        Skill::ALL.iter().map(|&skill| party::best_at(&party.read(), skill)).collect()
    });
    view! {
        <thead>
            <tr>
                <th scope="col">"Character"</th>
                {Skill::NAMES
                    .iter()
                    .map(|&name| view! { <th scope="col">{name}</th> })
                    .collect_view()}
            </tr>
        </thead>
        <tbody>
            <For each=move || party.get() key=|actor| actor.id.clone() let:first>
                <AtomicRow first best />
            </For>
        </tbody>
    }
}

#[component]
fn AtomicRow(first: Actor, best: Memo<Vec<Option<i32>>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(first.id.clone());
    let first_sheet = first.sheet.atomic()?.clone();
    let actor = last_known(first, move || open.actor(&id.get_value()));
    let sheet = last_known(first_sheet, move || actor.read().sheet.atomic().cloned());
    let targets = move || {
        let target = |&difficulty: &Difficulty| plain(sheet.read().scaled(difficulty).total());
        let targets: Vec<_> = Difficulty::ALL.iter().map(target).collect();
        format!("Targets {}", targets.join(" / "))
    };
    let explained_skill = RwSignal::new(None::<Skill>);
    let cell = move |&skill: &Skill| {
        let bonus = Memo::new(move |_| sheet.read().roll_bonus(skill).total());
        let is_best = move || best.read()[skill.index()] == Some(bonus.get());
        view! {
            <td class:best=is_best>
                <button
                    type="button"
                    aria-haspopup="dialog"
                    on:click=move |_| explained_skill.set(Some(skill))
                >
                    <strong>{move || signed(bonus.get())}</strong>
                    " "
                    <span class="detail">
                        <span class="unseen">"passive "</span>
                        {move || plain(sheet.read().passive(skill).total())}
                    </span>
                </button>
                <span class="unseen">{move || if is_best() { " best " } else { " " }}</span>
            </td>
        }
    };
    Some(view! {
        <tr>
            <th scope="row">
                <div class="member">
                    <MemberEmblem id=id.get_value() />
                    <Titled title=move || actor.get().name detail=targets>
                        " "
                        <span class="detail">
                            {move || sheet.read().known_languages().join(", ")}
                        </span>
                        " "
                        <span class="detail">
                            {move || actor.read().sheet.conditions().join(", ")}
                        </span>
                        " "
                    </Titled>
                </div>
                <For each=move || explained_skill.get() key=|skill| skill.name() let:skill>
                    <Modal
                        title=move || format!("{}: {}", actor.read().name, skill.name())
                        on_close=move || explained_skill.set(None)
                    >
                        <SkillTerms sheet skill />
                    </Modal>
                </For>
            </th>
            {Skill::ALL.iter().map(cell).collect_view()}
        </tr>
    })
}

/// The party's skills differ, so here they are the rows and the characters are the columns.
#[component]
fn ArcadeGrid() -> impl IntoView {
    let party = expect_context::<OpenTable>().party;
    let all = Memo::new(move |_| party::compare(&party.read()));
    let heading = |actor: Actor| {
        view! {
            <th scope="col">
                <MemberEmblem id=actor.id />
                {actor.name}
            </th>
        }
    };
    view! {
        <thead>
            <tr>
                <th scope="col">"Character"</th>
                <For
                    each=move || party.get()
                    key=|actor| (actor.id.clone(), actor.name.clone())
                    children=heading
                />
            </tr>
        </thead>
        <ComparedRows
            title="Attributes"
            rows=move || all.read().attributes.clone()
            format_score=signed
        />
        <ComparedRows title="Skills" rows=move || all.read().skills.clone() format_score=signed />
        <ComparedRows
            title="Languages"
            rows=move || all.read().languages.clone()
            format_score=|level| fluency(level).0.to_owned()
        />
    }
}

/// Every custom skill gets a row, which can make hundreds. So the rest wait behind Show more.
#[component]
fn ComparedRows(
    title: &'static str,
    #[prop(into)] rows: Signal<Vec<Compared>>,
    format_score: fn(i32) -> String,
) -> impl IntoView {
    let party = expect_context::<OpenTable>().party;
    let rows = Memo::new(move |_| rows.get());
    let shown = RwSignal::new(40);
    let row = move |Compared { name, scores, best }| {
        let cell = |score: Option<i32>| {
            let is_best = score == Some(best);
            view! {
                <td class:best=is_best>
                    {score.map_or("–".to_owned(), format_score)}
                    {is_best.then(|| view! { <span class="unseen">" best"</span> })}
                </td>
            }
        };
        view! {
            <tr>
                <th scope="row">{name}</th>
                {scores.into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <tbody hidden=move || rows.read().is_empty()>
            <tr class="group">
                <th colspan=move || {
                    party.read().len() + 1
                }>{title} " " <ShowMore shown total=move || rows.read().len() /></th>
            </tr>
            <For
                each=move || rows.get().into_iter().take(shown.get())
                key=|row| (row.name.clone(), row.scores.clone())
                children=row
            />
        </tbody>
    }
}

//! The wounds and conditions of someone at the table, with the controls of a player's own sheet.

use crate::{
    play::party,
    rules::{
        arcade::{self, Defence},
        game::Sheet,
        id::CharacterId,
    },
    ui::{
        arcade::{ArcadeConditions, ArcadeVitals},
        atomic::{AtomicConditions, AtomicVitals},
        prelude::*,
        table::{live::PhoneStatus, open::OpenTable},
    },
};

/// `conditions` replace the game's own controls for those.
#[component]
pub fn Vitals(
    id: CharacterId,
    #[prop(optional, into)] conditions: Option<ViewFn>,
) -> impl IntoView {
    let open = expect_context::<OpenTable>().provide_character(id.clone())?;
    let controls = match open.character.get_untracked().sheet.clone() {
        Sheet::Atomic(first) => {
            let conditions = conditions.unwrap_or(AtomicConditions.into());
            view! { <AtomicVitals first conditions /> }.into_any()
        }
        Sheet::Arcade(first) => {
            let conditions = conditions.unwrap_or(ArcadeConditions.into());
            let id = id.clone();
            view! {
                <IfSome value=move || open.character.read().sheet.arcade().cloned() let:sheet>
                    <MissingScores id=id.clone() sheet />
                </IfSome>
                <ArcadeVitals first conditions />
            }
            .into_any()
        }
    };
    Some(view! {
        <PhoneStatus id />
        {controls}
    })
}

/// The defences that have no score on `sheet`. One with none at all is asked for the table's usual.
fn missing_defences(sheet: &arcade::Sheet, usual: Option<Defence>) -> Vec<Defence> {
    if sheet.defences.is_empty() {
        return vec![usual.unwrap_or_else(|| Defence::named("Defence"))];
    }
    sheet.defences.iter().filter(|defence| defence.score.is_none()).cloned().collect()
}

#[component]
fn MissingScores(id: CharacterId, sheet: Memo<arcade::Sheet>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let hint = match open.table.read_untracked().is_npc(&id) {
        true => "This sheet lacks some scores.",
        false => "This sheet lacks some scores. Its player is offered the ones that you enter.",
    };
    let id = StoredValue::new(id);
    let usual = party::defences(&open.cast.read_untracked()).into_iter().next();
    let usual = usual.map(|it| Defence { id: it.id, name: it.name, score: None });
    let missing = Memo::new(move |_| missing_defences(&sheet.read(), usual.clone()));
    let (health, entered) = (RwSignal::new(None), RwSignal::new(Vec::<Defence>::new()));
    let defence_field = move |defence: Defence| {
        let label = defence.name.clone();
        let own = StoredValue::new(defence);
        let enter = move |score| {
            entered.write().retain(|other| other.id != own.read_value().id);
            entered.write().push(Defence { score, ..own.get_value() });
        };
        view! {
            <OptionalStepper
                label
                range=limits::TARGET
                value=move || entered.read().by_id(&own.read_value().id)?.score
                on_change=enter
            />
        }
    };
    let save = move || {
        open.edit(|table| table.fill_in_scores(&id.read_value(), health.get(), &entered.get()))
    };
    view! {
        <Show when=move || sheet.read().health.is_none() || !missing.read().is_empty()>
            <Form on_submit=save>
                <p class="hint">{hint}</p>
                <div class="fields">
                    <Show when=move || sheet.read().health.is_none()>
                        <OptionalStepper
                            label="Maximum health"
                            range=limits::POOL
                            value=health
                            on_change=move |typed| health.set(typed)
                        />
                    </Show>
                    <For
                        each=move || missing.get()
                        key=|defence| defence.id.clone()
                        children=defence_field
                    />
                </div>
                <button class="button primary">"Save the scores"</button>
            </Form>
        </Show>
    }
}

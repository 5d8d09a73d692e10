//! An Arcade character's Battle tab, and the scores that it needs typed in.

use super::open::OpenSheet;
use crate::{
    rules::{arcade, arcade::Defence, names::check_distinct},
    ui::{
        character::{
            AmountButton, BattleLayout, HealthCard, OpenCharacter, PoolBar, Regained, Tags,
            UndoPlayButton,
        },
        prelude::*,
        route::{BuilderStep, Page},
    },
};

#[component]
pub fn Battle() -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let owner = expect_context::<OpenCharacter>();
    let editing = RwSignal::new(false);
    let ask_for_scores = move || {
        view! {
            <Note text="The published draft has no formula for health, mana or defences, so you type yours in.">
                <Button class="button primary" on_press=move || editing.set(true)>
                    "Enter them"
                </Button>
            </Note>
        }
    };
    let defence = move |Defence { name, score, .. }| {
        view! {
            <Button class="score" on_press=move || editing.set(true)>
                <Stat label=name value=score.map_or("–".to_owned(), plain) />
            </Button>
        }
    };
    let health = move || {
        view! {
            <Show when=move || sheet.read().health.is_some() fallback=ask_for_scores>
                <HealthCard content=AboutHealth>
                    <IconButton
                        icon=lucide::LuPencil
                        label="Edit health, mana and defences"
                        on_press=move || editing.set(true)
                    />
                    <RestButton />
                </HealthCard>
            </Show>

            <Show when=move || sheet.read().mana.is_some()>
                <Mana />
            </Show>
            <Show when=move || sheet.read().needs_maximum_mana()>
                <Note text="Your spells cost mana. Enter your maximum mana to cast them.">
                    <Button on_press=move || editing.set(true)>"Enter maximum mana"</Button>
                </Note>
            </Show>
            <div class="scores shields">
                <For
                    each=move || sheet.read().defences.clone()
                    key=|defence| (defence.id.clone(), defence.name.clone(), defence.score)
                    children=defence
                />
            </div>
        }
    };
    view! {
        <BattleLayout health conditions=ArcadeConditions>
            <a class="button" href=owner.href(Page::Build(BuilderStep::Combat))>
                "Add or change weapons and spells"
            </a>
        </BattleLayout>
        <Dialog open=editing title="Health, mana and defences">
            <VitalsEntry />
            <Done open=editing />
        </Dialog>
    }
}

/// What a Narrator changes on someone else's sheet.
#[component]
pub fn ArcadeVitals(first: arcade::Sheet, conditions: ViewFn) -> impl IntoView {
    let open = OpenSheet::new(expect_context(), first);
    provide_context(open);
    view! {
        <Show when=move || open.sheet.read().health.is_some()>

            <HealthCard content=AboutHealth>
                <RestButton />
            </HealthCard>
        </Show>
        <Show when=move || open.sheet.read().mana.is_some()>
            <Mana />
        </Show>
        <Show when=move || open.sheet.read().needs_maximum_mana()>
            <Note text="This sheet has no maximum mana yet, so its spells can't be cast." />
        </Show>
        <h2>"Conditions"</h2>
        {conditions.run()}
    }
}

#[component]
pub fn ArcadeConditions() -> impl IntoView {
    view! {
        <div class="chips">
            <Tags />
        </div>
    }
}

#[component]
fn AboutHealth() -> impl IntoView {
    view! { <p>{hint::HEALTH}</p> }
}

#[component]
fn Mana() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let mana = move || open.sheet.read().mana();
    view! {
        <section class="card health mana">
            <AmountButton
                verb="Spend"
                on_enter=move |amount| {
                    open.play_with_undo(
                        &format!("Spend {amount}"),
                        |sheet| sheet.spend_mana(amount),
                    )
                }
            />
            <Stat
                label="Mana"
                value=move || mana().map(|mana| mana.to_string()).unwrap_or_default()
            />
            <AmountButton
                verb="Regain"
                on_enter=move |amount| {
                    open.play_with_undo(
                        &format!("Regain {amount}"),
                        |sheet| sheet.regain_mana(amount),
                    )
                }
            />
            <div class="track">
                <PoolBar pool=mana />
            </div>
            // Rest and Undo are on the card for health, where there is one.
            <Show when=move || open.sheet.read().health.is_none()>
                <div class="row wide">
                    <RestButton />
                    <UndoPlayButton />
                </div>
            </Show>
        </section>
    }
}

#[component]
fn RestButton() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let (resting, health, mana) = (RwSignal::new(false), RwSignal::new(0), RwSignal::new(0));
    let rest = move || {
        let [health, mana] = [health, mana].map(|amount| std::mem::take(&mut *amount.write()));
        open.play_with_undo("Rest", |sheet| {
            sheet.heal(health);
            sheet.regain_mana(mana);
        });
        resting.set(false);
    };
    view! {
        <Button on_press=move || resting.set(true)>"Rest"</Button>
        <Dialog open=resting title="Rest">
            <p class="hint">"Your Narrator says what a rest gives back."</p>
            <Show when=move || open.sheet.read().health.is_some()>
                <Regained
                    label="Health regained"
                    pool=move || open.sheet.read().health()
                    amount=health
                />
            </Show>
            <Show when=move || open.sheet.read().mana.is_some()>
                <Regained label="Mana regained" pool=move || open.sheet.read().mana() amount=mana />
            </Show>
            <div class="actions pinned">
                <Button class="button primary" on_press=rest>
                    "Take the rest"
                </Button>
            </div>
        </Dialog>
    }
}

#[component]
pub fn VitalsEntry() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let names = move || sheet.read().defences.iter().map(Listed::title).collect::<Vec<_>>();
    view! {
        <p class="hint">
            "The rulebook gives no formula, so a concept's numbers are our suggestion."
        </p>
        <div class="fields">
            <OptionalStepper
                label="Maximum health"
                range=limits::POOL
                value=move || sheet.read().health
                on_change=move |health| open.edit("Maximum health", |sheet| sheet.health = health)
            />
            <OptionalStepper
                label="Maximum mana"
                range=limits::POOL
                value=move || sheet.read().mana
                on_change=move |mana| open.edit("Maximum mana", |sheet| sheet.mana = mana)
            />
        </div>
        <ul class="rows">
            <ForEnumerate
                each=move || sheet.read().defences.clone()
                key=|defence| defence.id.clone()
                let(index,
                first)
            >
                <DefenceRow index defence=open.watch_item(first, |sheet| &sheet.defences) />
            </ForEnumerate>
        </ul>
        <AddNamed
            text="Add a defence score"
            label="Defence"
            check=move |name: String| check_distinct(&name, &names())
            on_add=move |name: String| {
                open.edit("adding a defence", |sheet| _ = sheet.defences.add(Defence::named(&name)))
            }
        />
    }
}

#[component]
fn DefenceRow(index: ReadSignal<usize>, defence: Memo<Defence>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let id = StoredValue::new(defence.get_untracked().id);
    let name = move || defence.get().name;
    let save = move |changed| open.edit(&name(), |sheet| sheet.defences.replace(changed));
    let is_own = move || {
        open.sheet.read().settings.defences.iter().all(|theirs| theirs.id != id.get_value())
    };
    let others = move || {
        open.sheet
            .read()
            .defences
            .iter()
            .filter(|other| other.id != id.get_value())
            .map(|other| other.name.clone())
            .collect::<Vec<_>>()
    };
    view! {
        <li class="row">
            <Show
                when=is_own
                fallback=move || view! { <Titled title=name detail="Named by your table" /> }
            >
                <NameField
                    label=move || format!("Defence {}", index.get() + 1)
                    caption=""
                    value=name
                    check=move |name: String| check_distinct(&name, &others())
                    on_change=move |name| save(Defence { name, ..defence.get() })
                />
            </Show>
            <OptionalStepper
                label=move || format!("{} score", name())
                caption=Some("")
                range=limits::TARGET
                value=move || defence.read().score
                on_change=move |score| save(Defence { score, ..defence.get() })
            />
            <IconButton
                icon=lucide::LuTrash2
                label=move || format!("Remove {}", name())
                idle=move || !is_own()
                on_press=move || {
                    open.remove(&name(), |sheet| sheet.defences.remove_id(&id.get_value()))
                }
            />
        </li>
    }
}

//! What a player's next roll is against: a DC, or a defence.

use crate::{
    rules::arcade::DCS,
    ui::{character::TargetDefence, prelude::*},
};

/// The steps of the ladder that are called for most.
const COMMON: std::ops::Range<usize> = 1..4;

#[component]
pub fn Targets() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let on_change = move |dc: Option<i32>| play.set_up(|setup| setup.arcade.dc = dc);
    view! { <DcTiles dc=Memo::new(move |_| play.setup.read().arcade.dc) on_change /> }
}

#[component]
pub fn DcTiles(
    #[prop(into)] dc: Signal<Option<i32>>,
    #[prop(into)] on_change: Callback<Option<i32>>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let set = move |dc| on_change.run(dc);
    let other = move || match dc.get() {
        Some(dc) if DCS[COMMON].iter().any(|step| step.1 == dc) => String::new(),
        dc => dc.map_or("None".to_owned(), plain),
    };
    let common = move |&(name, own): &(&'static str, i32)| {
        view! {
            <Button
                class="target"

                pressed=move || dc.get() == Some(own)
                on_press=move || set(Some(own))
            >
                <Stat label=name value=plain(own) />
            </Button>
        }
    };
    let chip = move |text: String, own: Option<i32>| {
        let choose = move || {
            set(own);
            open.set(false);
        };
        view! { <Chip text pressed=move || dc.get() == own on_press=choose /> }
    };
    view! {
        <div class="targets" role="group" aria-label="Target">
            {DCS[COMMON].iter().map(common).collect_view()}
            <Button
                class="target other"
                icon=lucide::LuEllipsis
                label=move || joined(&["Other targets", &other()], ": ")
                pressed=move || !other().is_empty()
                on_press=move || open.set(true)
            >
                <strong>{other}</strong>
            </Button>
            <Dialog open title="Other targets">
                <Meaning of=GlossaryEntry::Dc />
                <div class="chips">
                    {DCS
                        .iter()
                        .map(|&(name, dc)| chip(format!("{dc} · {name}"), Some(dc)))
                        .collect_view()} {chip("Unknown".to_owned(), None)}
                </div>
                <OptionalStepper label="DC" range=limits::TARGET value=dc on_change=set />
                <Done open />
            </Dialog>
        </div>
    }
}

#[component]
pub fn Defence() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    view! {
        <div class="row apart">
            <h2>"Attack"</h2>
            <TargetDefence
                label="Target's defence"
                value=move || play.setup.read().arcade.defence
                on_change=move |defence| play.set_up(|setup| setup.arcade.defence = defence)
            />
        </div>
    }
}

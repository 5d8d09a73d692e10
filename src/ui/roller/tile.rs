//! One thing that can be rolled: its name opens its terms, and its bonus rolls it.

use super::{ChanceBar, Odds};
use crate::{
    play::RollRequest,
    ui::{controls::Drawing, prelude::*},
    wording,
};

#[component]
pub fn RollTile(
    #[prop(into)] name: Signal<String>,
    #[prop(optional)] icon: Option<Drawing>,
    /// Marks one of the character's best.
    #[prop(optional, into)]
    rank: Signal<Option<&'static str>>,
    #[prop(into)] detail: Signal<String>,
    request: Memo<RollRequest>,

    #[prop(into)] chosen: Signal<bool>,
    #[prop(into)] on_roll: Callback<()>,
    /// What its dialog shows after the terms.
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let terms = Memo::new(move |_| request.read().terms());
    let bonus = move || wording::request::adds(&request.read());
    let chance = move || request.read().chance();
    let figure = move || match &request.read().refusal {
        None => chance().map(|chance| chance.to_string()).unwrap_or_default(),
        Some(refusal) => wording::request::refusal_word(refusal).to_owned(),
    };
    let roll_from_dialog = move || {
        open.set(false);
        on_roll.run(());
    };
    view! {
        <li class="roll-tile" class:chosen=chosen>
            <Button class="about" on_press=move || open.set(true) attr:aria-haspopup="dialog">
                <span class="name">
                    {icon.map(|icon| view! { <Icon icon /> })} <bdi>{name}</bdi>
                    <span class="rank" data-rank=rank>
                        <span class="unseen">" " {move || rank.get().unwrap_or_default()}</span>
                    </span>
                </span>
                " "
                <span class="detail">
                    <strong>{figure}</strong>
                    " "
                    {detail}
                </span>
                <ChanceBar chance />
            </Button>
            <Button
                class="roll"
                label=move || format!("Roll {} {}", name.get(), bonus())
                on_press=on_roll
            >
                {bonus}
            </Button>
            <Dialog open title=name>
                <Terms name="Added to the die" terms />
                <div>
                    <Odds request />
                </div>
                {children()}
                <div class="actions pinned">
                    <Button class="button primary" icon=lucide::LuDices on_press=roll_from_dialog>
                        "Roll "
                        {bonus}
                    </Button>
                </div>
            </Dialog>
        </li>
    }
    .into_any()
}

//! What is set up for one roll. Each shows its value for as long as it has one.

use crate::{
    model::entry,
    play::{EnteredAid, Modifiers},
    rules::{
        atomic,
        atomic::{HouseRule, modifier::Modifier},
        breakdown::Breakdown,
        game::Sheet,
        reference,
    },
    ui::prelude::*,
};

/// A button of the tray, and its dialog.
#[component]
pub fn Setting(
    name: &'static str,
    icon: Drawing,
    /// Empty while it is not set.
    #[prop(into)]
    value: Signal<String>,
    #[prop(optional)] open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Button
            class="setting"
            icon
            label=move || joined(&[name, &value.get()], ": ")
            on_press=move || open.set(true)
            attr:aria-haspopup="dialog"
            attr:data-set=move || !value.read().is_empty()
        >
            <span>{move || or(&value.get(), name).to_owned()}</span>
        </Button>
        <Dialog open title=name>
            {children()}
            <Done open />
        </Dialog>
    }
    .into_any()
}

#[component]
pub fn ModifierOption(
    #[prop(into)] sheet: Signal<Arc<Sheet>>,
    #[prop(into)] modifiers: Signal<Modifiers>,
    #[prop(into)] on_change: Callback<Modifiers>,
) -> impl IntoView {
    let value = move || match modifiers.read().without_aid().terms(&sheet.get()) {
        terms if terms.is_empty() => String::new(),
        terms => signed(Breakdown(terms).total()),
    };
    let tier = Memo::new(move |_| sheet.read().atomic().map(atomic::Sheet::tier));
    let choice = move |&modifier: &Modifier| {
        let toggle = move || {
            let mut changed = modifiers.get();
            changed.toggle(modifier);
            on_change.run(changed);
        };
        let title = move || {
            format!("{} {}", modifier.name(), signed(modifier.value(tier.get().unwrap_or(1))))
        };
        view! {
            <Button
                class="choice"
                pressed=move || modifiers.read().gm.contains(&modifier)
                on_press=toggle
            >
                <Titled title detail=reference::modifier(&modifier).text />
            </Button>
        }
    };
    let plain_number = move || {
        view! {
            <Stepper
                label="Extra modifier"
                range=limits::MODIFIER
                value=move || modifiers.read().extra
                on_change=move |extra| {
                    on_change
                        .run(Modifiers {
                            extra,
                            ..modifiers.get()
                        })
                }
            />
        }
    };
    view! {
        <Setting name="Modifier" icon=lucide::LuDiff value>
            <p class="hint">"It stays until a roll uses it."</p>
            <Show when=move || tier.get().is_some() fallback=plain_number>
                <div class="choices down">{Modifier::ALL.iter().map(choice).collect_view()}</div>
            </Show>
        </Setting>
    }
}

/// Aid from a helper who rolled elsewhere. `children` offer to be that helper.
#[component]
pub fn AidOption(
    #[prop(into)] sheet: Signal<atomic::Sheet>,
    #[prop(into)] modifiers: Signal<Modifiers>,
    #[prop(into)] on_change: Callback<Modifiers>,
    #[prop(optional, into)] helping: Signal<bool>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let aid = Memo::new(move |_| modifiers.read().aid);
    let tier = move || aid.get().map_or_else(|| sheet.read().tier(), |aid| aid.tier);
    let set = move |aid| on_change.run(Modifiers { aid, ..modifiers.get() });
    let value = Memo::new(move |_| match aid.get() {
        _ if helping.get() => "Helping".to_owned(),
        Some(aid) => signed(atomic::aid::term(&sheet.read(), aid.tier, aid.passed).value),
        None => String::new(),
    });
    let chip = move |(text, passed): (&'static str, Option<bool>)| {
        view! {
            <Chip
                text
                pressed=move || aid.get().map(|aid| aid.passed) == passed
                on_press=move || set(passed.map(|passed| EnteredAid { tier: tier(), passed }))
            />
        }
    };
    view! {
        <Setting name="Aid" icon=lucide::LuHandshake value>
            <p class="hint">
                "One helper rolls first, against the same target. A pass adds a "
                <Definition of=GlossaryEntry::Tier /> " to the roll, and a failure takes it off."
            </p>
            {children.as_ref().map(|children| children())}
            <Fieldset legend="Someone aided me">
                {[
                    ("No helper", None),
                    ("Helper passed", Some(true)),
                    ("Helper failed", Some(false)),
                ]
                    .map(chip)}
            </Fieldset>
            <Show when=move || {
                aid.read().is_some() && !sheet.read().settings.uses(HouseRule::RollersTier)
            }>
                <Stepper
                    label="Helper's Tier"
                    range=limits::TIER
                    value=tier
                    on_change=move |tier| set(aid.get().map(|aid| EnteredAid { tier, ..aid }))
                />
            </Show>
        </Setting>
    }
}

/// The name of the current check.
#[component]
pub fn AttemptField(#[prop(optional)] caption: Option<&'static str>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    view! {
        <TextField
            label="What is attempted"
            nostrip:caption=caption
            placeholder=if caption.is_some() { "What is attempted?" } else { "climb the city wall" }
            read=entry::clipped_name
            value=move || play.call.read().check.name.clone()
            on_change=move |name: String| play.edit_call(|call| call.rename(&name))
        />
    }
}

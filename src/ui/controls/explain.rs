//! Explanations: a number's terms, a table of changes, definitions, and how to play.

use super::dialog::DialogButton;
use crate::{
    rules::{
        breakdown::{Breakdown, Term, plain, signed},
        fact::Change,
        game::Game,
        names::{Named, or},
        reference::{GlossaryEntry, how_to_play},
    },
    ui::route::Route,
};
use leptos::prelude::*;

#[component]
pub fn Terms(
    name: &'static str,
    #[prop(into)] terms: Signal<Breakdown>,
    /// The total is a score, such as 14, and not a bonus, such as +14.
    #[prop(optional)]
    score: bool,
) -> impl IntoView {
    let row = |term: Term| {
        let ignored = !term.counts();
        let reason = term
            .ignored
            .map(|why| view! { <span class="detail">{format!("Not counted: {why}")}</span> });
        view! {
            <tr class:ignored=ignored>
                <th scope="row">{term.label.to_string()} {reason}</th>
                <td>{signed(term.value)}</td>
            </tr>
        }
    };
    let format_total = if score { plain } else { signed };
    view! {
        <table class="terms">
            <tbody>{move || terms.get().0.into_iter().map(row).collect_view()}</tbody>
            <tfoot>
                <tr>
                    <th scope="row">{name}</th>
                    <td>{move || format_total(terms.read().total())}</td>
                </tr>
            </tfoot>
        </table>
    }
    .into_any()
}

/// Before and after. It shows nothing while there is nothing to compare.
#[component]
pub fn Changes(
    #[prop(into)] before: String,
    #[prop(into)] after: String,
    #[prop(into)] changes: Signal<Vec<Change>>,
) -> impl IntoView {
    let changes = Memo::new(move |_| changes.get());
    let row = |Change { label, before, after }| {
        view! {
            <tr>
                <th scope="row">{label}</th>
                <td>{or(&before, "none").to_owned()}</td>
                <td class:changed={before != after}>{or(&after, "none").to_owned()}</td>
            </tr>
        }
    };
    view! {
        <table class="changes" hidden=move || changes.read().is_empty()>
            <thead>
                <tr>
                    <th scope="col">"What"</th>
                    <th scope="col">{before}</th>
                    <th scope="col">{after}</th>
                </tr>
            </thead>
            <tbody>{move || changes.get().into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// A word of jargon, which says what it means on a tap.
#[component]
pub fn Definition(
    of: GlossaryEntry,
    #[prop(optional)] text: Option<&'static str>,
) -> impl IntoView {
    let text = text.unwrap_or(of.name());
    view! {
        <DialogButton
            class="definition"
            label=format!("{text}: what is it?")
            title=of.name()
            content=move || view! { <p>{of.meaning()}</p> }
        >
            {text}
        </DialogButton>
    }
}

#[component]
pub fn Meaning(of: GlossaryEntry) -> impl IntoView {
    view! {
        <p class="hint">
            <strong>{of.name()} ". "</strong>
            {of.meaning()}
        </p>
    }
}

#[component]
pub fn HowToPlay(game: Game) -> impl IntoView {
    let point = |&(heading, text): &(&'static str, &'static str)| {
        view! {
            <li>
                <strong>{heading}</strong>
                <p>{text}</p>
            </li>
        }
    };
    view! {
        <DialogButton
            icon=icondata_lu::LuCircleHelp
            title=format!("{} in a minute", game.name())
            content=move || {
                view! {
                    <ol class="how-to-play">
                        {how_to_play(game).iter().map(point).collect_view()}
                    </ol>
                    <a class="button" href=Route::Rules(Some(game), String::new()).href()>
                        "Look up a rule"
                    </a>
                }
            }
        >
            {format!("How to play {}", game.name())}
        </DialogButton>
    }
}

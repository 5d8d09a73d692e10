//! Checkboxes, radio buttons and rows of toggles.

use crate::rules::{arcade::Attribute, id::AttributeId};
use crate::ui::view::{View, control, div, el, span, tag};
use std::rc::Rc;

fn ticked(
    kind: &str,
    text: &str,
    hint: &str,
    on: bool,
    set: Rc<dyn Fn(bool)>,
    group: &str,
) -> View {
    let input =
        el("input", "").attr("type", kind).attr_if(!group.is_empty(), "name", group).checked(on);
    el("label", "tick")
        .child(input.on("change", move |event| set(control(&event).checked())))
        .child(
            el("span", "")
                .text(text)
                .text(" ")
                .maybe((!hint.is_empty()).then(|| span("detail", hint))),
        )
}

pub fn checkbox(text: &str, hint: &str, on: bool, set: impl Fn(bool) + 'static) -> View {
    ticked("checkbox", text, hint, on, Rc::new(set), "")
}

pub fn radio(group: &str, text: &str, on: bool, choose: impl Fn() + 'static) -> View {
    ticked("radio", text, "", on, Rc::new(move |_| choose()), group)
}

/// Toggle buttons under a legend. `tap` gets the index of the one tapped.
pub fn chips(
    legend: &str,
    options: impl IntoIterator<Item = (String, bool)>,
    tap: impl Fn(usize) + 'static,
) -> View {
    chip_row(legend, &mut options.into_iter(), Rc::new(tap))
}

fn chip_row(
    legend: &str,
    options: &mut dyn Iterator<Item = (String, bool)>,
    tap: Rc<dyn Fn(usize)>,
) -> View {
    let chip = |(index, (text, on)): (usize, (String, bool))| {
        let tap = tap.clone();
        super::buttons::button("chip", &text, move || tap(index)).pressed(on)
    };
    el("fieldset", "")
        .child(tag("legend", legend))
        .child(div("chips").children(options.enumerate().map(chip)))
}

/// Toggles for any number of `attributes`.
pub fn attribute_chips(
    legend: &str,
    attributes: &[Attribute],
    chosen: &[AttributeId],
    set: impl Fn(Vec<AttributeId>) + 'static,
) -> View {
    let (all, chosen) = (attributes.to_vec(), chosen.to_vec());
    let options: Vec<_> =
        all.iter().map(|each| (each.name.clone(), chosen.contains(&each.id))).collect();
    chips(legend, options, move |tapped| {
        let stays =
            |(index, each): &(usize, &Attribute)| chosen.contains(&each.id) != (*index == tapped);
        set(all.iter().enumerate().filter(stays).map(|(_, each)| each.id.clone()).collect());
    })
}

//! The fields that describe an Arcade check, for a player, a weapon and the Narrator alike.

use crate::{
    rules::{
        arcade::{Call, DCS},
        names::{add_new, listed},
    },
    ui::prelude::*,
};

/// One attribute, which counts double, or two. `owner` sets the labels apart on a busy screen.
pub fn attributes(
    owner: &str,
    names: &[String],
    chosen: &[String],
    set: impl Fn(Vec<String>) + 'static,
) -> View {
    attribute_fields(owner, names, chosen, Rc::new(set))
}

fn attribute_fields(
    owner: &str,
    names: &[String],
    chosen: &[String],
    set: Rc<dyn Fn(Vec<String>)>,
) -> View {
    let pair = [0, 1].map(|place| chosen.get(place).cloned().unwrap_or_default());
    let menu = |place: usize, caption: &str, none: &str| {
        let (set, others) = (set.clone(), pair.clone());
        field(&[owner, caption].concat()).caption(caption).pick_name(
            none,
            names.to_vec(),
            &pair[place],
            move |name| {
                let mut chosen = Vec::new();
                (0..2).for_each(|other| {
                    add_new(&mut chosen, if other == place { name } else { &others[other] })
                });
                set(chosen);
            },
        )
    };
    nothing()
        .child(menu(0, "Attribute", if pair[0].is_empty() { "Choose…" } else { "" }))
        .child(menu(1, "Second attribute", "None (× 2)"))
}

/// A step of the ladder, a typed number, or unknown.
pub fn dc(dc: Option<i32>, set: impl Fn(Option<i32>) + Clone + 'static) -> View {
    let mut steps: Vec<_> = DCS.iter().map(|(name, dc)| format!("{dc} {name}")).collect();
    let step = dc.map(|dc| DCS.iter().position(|step| step.1 == dc).unwrap_or(DCS.len()));
    steps.extend((step == Some(DCS.len())).then(|| "As typed".to_owned()));
    let choose = set.clone();
    nothing()
        .child(field("Difficulty").select("Unknown", &steps, step, move |index| {
            choose(index.and_then(|index| DCS.get(index).map(|step| step.1).or(dc)))
        }))
        .child(field("DC").optional(dc, limits::TARGET, set))
}

/// The skills that are allowed, as chips that remove themselves and a menu that adds one.
pub fn skills(
    label: &str,
    mut titles: Vec<String>,
    chosen: &[String],
    set: Rc<dyn Fn(Vec<String>)>,
) -> View {
    let chip = |(index, title): (usize, &String)| {
        let (set, mut rest) = (set.clone(), chosen.to_vec());
        rest.remove(index);
        tool("chip", icon::CLOSE, title, move || set(rest.clone()))
            .label(&format!("Disallow {title}"))
    };
    let chips = (!chosen.is_empty())
        .then(|| div("chips wide").children(chosen.iter().enumerate().map(chip)));
    titles.retain(|title| !listed(chosen, title));
    let chosen = chosen.to_vec();
    let add = move |title: &str| {
        let mut more = chosen.clone();
        add_new(&mut more, title);
        set(more);
    };
    nothing().child(field(label).pick_name("Add…", titles, "", add)).maybe(chips)
}

/// The Narrator's fields.
pub fn fields(call: &Call, names: &[String], titles: Vec<String>, set: Rc<dyn Fn(Call)>) -> View {
    let [(a, set_a), (b, set_b), (c, set_c)] = [(); 3].map(|()| (call.clone(), set.clone()));
    nothing()
        .child(attributes("", names, &call.attributes, move |attributes| {
            set_a(Call { attributes, ..a.clone() })
        }))
        .child(dc(call.dc, move |dc| set_b(Call { dc, ..b.clone() })))
        .child(skills(
            "Allowed skills",
            titles,
            &call.skills,
            Rc::new(move |skills| set_c(Call { skills, ..c.clone() })),
        ))
}

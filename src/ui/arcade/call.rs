//! The fields that describe an Arcade check, for a player, a weapon and the Narrator alike.

use crate::{
    play::party::OnOffer,
    rules::{
        arcade::{Call, DCS},
        id::{AttributeId, Ref, SkillId},
    },
    ui::prelude::*,
};

type Attributes = Vec<Ref<AttributeId>>;

/// One attribute, which counts double, or two. `owner` sets the labels apart on a busy screen.
pub fn attributes(
    owner: &str,
    all: &[Ref<AttributeId>],
    chosen: &[Ref<AttributeId>],
    set: impl Fn(Attributes) + 'static,
) -> View {
    let (pair, set) = ([0, 1].map(|place| chosen.get(place).cloned()), Rc::new(set));
    let menu = |place: usize, caption: &str, none: &str| {
        let (set, others) = (set.clone(), pair.clone());
        field(&[owner, caption].concat()).caption(caption).pick_ref(
            none,
            all.to_vec(),
            pair[place].as_ref().map(|each| &each.id),
            move |picked| {
                let mut pair = others.clone();
                pair[place] = picked;
                let mut chosen: Vec<_> = pair.into_iter().flatten().collect();
                chosen.dedup();
                set(chosen);
            },
        )
    };
    nothing()
        .child(menu(0, "Attribute", if pair[0].is_none() { "Choose…" } else { "" }))
        .child(menu(1, "Second attribute", "None (× 2)"))
}

pub fn ids<I>(refs: Vec<Ref<I>>) -> Vec<I> {
    refs.into_iter().map(|each| each.id).collect()
}

pub fn refs<T: Listed>(items: &[T]) -> Vec<Ref<T::Id>> {
    items.iter().map(Listed::reference).collect()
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
    mut all: Vec<Ref<SkillId>>,
    chosen: &[Ref<SkillId>],
    set: Rc<dyn Fn(Vec<Ref<SkillId>>)>,
) -> View {
    let chip = |(index, skill): (usize, &Ref<SkillId>)| {
        let title = &skill.name;
        let (set, mut rest) = (set.clone(), chosen.to_vec());
        rest.remove(index);
        tool("chip", icon::CLOSE, title, move || set(rest.clone()))
            .label(&format!("Disallow {title}"))
    };
    let chips = (!chosen.is_empty())
        .then(|| div("chips wide").children(chosen.iter().enumerate().map(chip)));
    all.retain(|skill| !chosen.contains(skill));
    let chosen = chosen.to_vec();
    let add = move |skill: Option<_>| set(chosen.iter().cloned().chain(skill).collect());
    nothing().child(field(label).pick_ref("Add…", all, None, add)).maybe(chips)
}

/// The Narrator's fields.
pub fn fields(call: &Call, offer: OnOffer, set: Rc<dyn Fn(Call)>) -> View {
    let [(a, set_a), (b, set_b), (c, set_c)] = [(); 3].map(|()| (call.clone(), set.clone()));
    nothing()
        .child(attributes("", &offer.attributes, &call.attributes, move |attributes| {
            set_a(Call { attributes, ..a.clone() })
        }))
        .child(dc(call.dc, move |dc| set_b(Call { dc, ..b.clone() })))
        .child(skills(
            "Allowed skills",
            offer.skills,
            &call.skills,
            Rc::new(move |skills| set_c(Call { skills, ..c.clone() })),
        ))
}

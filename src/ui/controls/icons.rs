//! Lucide's icons, and the emblems that are made of them.

use crate::{model::Character, rules::look::Emblem, ui::prelude::Arc};
use icondata_lu as lucide;
use leptos::prelude::*;

pub type Drawing = icondata_core::Icon;

#[component]
pub fn Icon(icon: Drawing) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=icon.data></svg> }
}

/// An icon on a hexagon, in the `data-colour` of its nearest ancestor.
#[component]
pub fn EmblemBadge(#[prop(into)] icon: Signal<Drawing>) -> impl IntoView {
    view! { <span class="emblem">{move || view! { <Icon icon=icon.get() /> }}</span> }
}

/// A character's portrait, or else their emblem.
#[component]
pub fn CharacterBadge(#[prop(into)] character: Signal<Arc<Character>>) -> impl IntoView {
    let look = Memo::new(move |_| character.with(|it| (it.portrait.clone(), it.emblem())));
    let picture = move || match look.get() {
        (Some(portrait), _) => {
            view! { <img src=portrait.data_url().to_owned() alt="" /> }.into_any()
        }
        (None, emblem) => view! { <Icon icon=drawing(emblem) /> }.into_any(),
    };
    view! { <span class="emblem">{picture}</span> }
}

pub fn drawing(emblem: Emblem) -> Drawing {
    match emblem {
        Emblem::Key => lucide::LuKeyRound,
        Emblem::Masks => lucide::LuDrama,
        Emblem::Book => lucide::LuBookOpen,
        Emblem::Leaf => lucide::LuLeaf,
        Emblem::Axe => lucide::LuAxe,
        Emblem::Hammer => lucide::LuHammer,
        Emblem::Feather => lucide::LuFeather,
        Emblem::Eye => lucide::LuEye,
        Emblem::Flame => lucide::LuFlame,
        Emblem::Sword => lucide::LuSword,
        Emblem::Shield => lucide::LuShield,
        Emblem::Bow => lucide::LuBowArrow,
        Emblem::Crown => lucide::LuCrown,
        Emblem::Moon => lucide::LuMoon,
        Emblem::Skull => lucide::LuSkull,
        Emblem::Anchor => lucide::LuAnchor,
        Emblem::Gem => lucide::LuGem,
        Emblem::Wand => lucide::LuWandSparkles,
        Emblem::Music => lucide::LuMusic,
        Emblem::Paw => lucide::LuPawPrint,
        Emblem::Compass => lucide::LuCompass,
        Emblem::Heart => lucide::LuHeart,
        Emblem::Flask => lucide::LuFlaskConical,
        Emblem::Bolt => lucide::LuZap,
        Emblem::Rocket => lucide::LuRocket,
        Emblem::Planet => lucide::LuOrbit,
        Emblem::Robot => lucide::LuBot,
        Emblem::Chip => lucide::LuCpu,
        Emblem::Atom => lucide::LuAtom,
        Emblem::Crosshair => lucide::LuCrosshair,
        Emblem::Brain => lucide::LuBrain,
        Emblem::Syringe => lucide::LuSyringe,
        Emblem::Fingerprint => lucide::LuFingerprint,
        Emblem::Glasses => lucide::LuGlasses,
        Emblem::Camera => lucide::LuCamera,
        Emblem::Car => lucide::LuCar,
        Emblem::Wrench => lucide::LuWrench,
        Emblem::Stethoscope => lucide::LuStethoscope,
        Emblem::Ghost => lucide::LuGhost,
        Emblem::Dumbbell => lucide::LuDumbbell,
    }
}

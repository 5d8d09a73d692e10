//! Lucide's icons, and the emblems that are made of them.

use crate::rules::look::Emblem;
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
    }
}

//! An Atomic NPC: the four choices that make one, and the rest of its sheet.

use super::{
    bonuses::GearAndBonuses,
    moves::BasicAttackNames,
    open::OpenSheet,
    powers::PowerCards,
    skills::{SkillPicker, SkillPoints},
    stats::StatScore,
    traits::TraitEntry,
};
use crate::{
    rules::atomic::{Archetype, Rank, Sheet, Stat, Style},
    ui::prelude::*,
};

#[component]
pub fn AtomicNpc(sheet: Memo<Sheet>, #[prop(into)] on_change: Callback<Sheet>) -> impl IntoView {
    let reshape = move |change: &dyn Fn(&mut Sheet)| {
        let mut changed = sheet.get();
        changed.edit_npc(change);
        on_change.run(changed);
    };
    let rank_chip = move |&rank: &Rank| {
        view! {
            <Chip
                text=rank.name()
                pressed=move || sheet.read().rank == Some(rank)
                on_press=move || reshape(&|sheet| sheet.rank = Some(rank))
            />
        }
    };
    let archetype_chip = move |&kind: &Archetype| {
        view! {
            <Chip
                text=kind.name()
                pressed=move || sheet.read().archetype == Some(kind)
                on_press=move || reshape(&|sheet| sheet.archetype = Some(kind))
            />
        }
    };
    let style_chip = move |&style: &Style| {
        view! {
            <Chip
                text=style.name()
                pressed=move || sheet.read().style == Some(style)
                on_press=move || reshape(&|sheet| sheet.style = Some(style))
            />
        }
    };
    let main_stats = [Stat::HitPoints].into_iter().chain(Stat::DEFENSES);
    view! {
        <Stepper
            label="Level"
            range=limits::LEVEL
            value=move || sheet.read().level
            on_change=move |level| reshape(&|sheet| sheet.level = level)
        />
        <Fieldset legend="Rank">{Rank::ALL.iter().map(rank_chip).collect_view()}</Fieldset>
        <p class="hint">
            {move || {
                sheet.read().rank.map_or("With no rank, it fights as a hero does", Rank::good_for)
            }} "."
        </p>
        <Fieldset legend="Archetype">
            {Archetype::ALL.iter().map(archetype_chip).collect_view()}
        </Fieldset>
        <Fieldset legend="Style">{Style::ALL.iter().map(style_chip).collect_view()}</Fieldset>
        <div class="scores">
            {main_stats.map(|stat| view! { <StatScore sheet stat /> }).collect_view()}
        </div>
    }
}

#[component]
pub fn AtomicNpcEditor(first: Sheet) -> impl IntoView {
    provide_context(OpenSheet::new(expect_context(), first));
    view! {
        <TraitEntry />
        <BasicAttackNames />
        <PowerCards />
        <GearAndBonuses />
        <SkillPicker />
        <SkillPoints />
    }
}

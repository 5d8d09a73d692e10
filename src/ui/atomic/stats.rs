//! Battle numbers, each of which opens into its terms.

use crate::{
    rules::atomic::{
        Archetype, BasicAttacks, Condition, Power, PowerEffect, Recharge, Sheet, Stat,
    },
    ui::{controls, prelude::*},
};

#[component]
pub fn StatScore(#[prop(into)] sheet: Signal<Sheet>, stat: Stat) -> impl IntoView {
    view! {
        <DialogButton
            class="score"
            title=stat.name()
            content=move || view! { <StatTerms sheet stat /> }
        >
            <controls::Stat label=stat.name() value=move || sheet.read().stat_text(stat) />
        </DialogButton>
    }
}

#[component]
pub fn StatTerms(#[prop(into)] sheet: Signal<Sheet>, stat: Stat) -> impl IntoView {
    view! {
        <p>{stat.meaning()}</p>
        <Terms name=stat.name() terms=move || sheet.read().stat(stat) score=!stat.is_bonus() />
        <p class="hint">
            "We worked the battle formulas out from published sheets. Rules says how sure each is."
        </p>
    }
}

/// All that a battle needs, to read or to print.
#[component]
pub fn BattleSummary(sheet: Sheet) -> impl IntoView {
    let attack = |title: String, kind: Archetype, detail: String| {
        view! {
            <li class="row">
                <Titled title detail />
                <span class="total">{sheet.stat_text(kind.attack())}</span>
            </li>
        }
        .into_any()
    };
    let basic = BasicAttacks::KINDS.map(|kind| {
        let damage = sheet.dice_plus_stat(sheet.basic_dice(), kind.damage()).brief();
        let detail = format!(
            "Against {} Defense · {damage} · range {}",
            kind.source().name(),
            sheet.basic_range()
        );
        attack(sheet.basic_attacks.label(kind).to_string(), kind, detail)
    });
    let power = |power: &Power| {
        let detail = joined(&[&sheet.power_summary(power), &power.text], ". ");
        let spent_box = match power.recharge {
            Recharge::AtWill => "",
            _ if sheet.is_spent(power) => "☒",
            _ => "☐",
        };
        let title = joined(&[&power.title(), spent_box], " ");
        match power.does {
            PowerEffect::Attack => attack(title, power.kind, detail),
            _ => view! {
                <li class="row">
                    <Titled title detail />
                </li>
            }
            .into_any(),
        }
    };
    let rows: Vec<_> = basic.into_iter().chain(sheet.powers.iter().map(power)).collect();
    let conditions: Vec<_> = Condition::ALL
        .iter()
        .map(|each| format!("{}: {}.", each.name(), each.summary(&sheet)))
        .collect();
    let title = joined(&["Battle", sheet.archetype.map_or("", Named::name)], ": ");
    let sheet = Signal::stored(sheet);
    view! {
        <Card title>
            <div class="scores many">
                {Stat::shown().map(|stat| view! { <StatScore sheet stat /> }).collect_view()}
            </div>
            <ul class="rows skills">{rows}</ul>
            <p class="hint">{conditions.join(" ")}</p>
        </Card>
    }
}

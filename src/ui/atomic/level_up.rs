//! Levelling up, on one screen: the gains, and then the points to spend.

use super::{bonuses::NewSpecialty, open::OpenSheet};
use crate::{
    play::FailedTask,
    rules::atomic::{Difficulty, Gain, Sheet, Skill, Trait},
    ui::{
        builder::{LevelUpLayout, SkillToRaise, change_of_odds, points_heading},
        character::OpenCharacter,
        prelude::*,
        roller::Reopened,
        route::Page,
    },
};

#[component]
pub fn AtomicLevelUp() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let owner = expect_context::<OpenCharacter>();
    let sheet = expect_context::<OpenSheet>().sheet;
    let gains = Memo::new(move |_| match owner.page.get() {
        Page::LevelUp(Some(before)) => sheet.read().gains_since(before),
        _ => Vec::new(),
    });
    let news = move || {
        let name = owner.character.read().title().to_owned();
        match (gains.read().is_empty(), sheet.read().has_points_to_spend()) {
            (false, true) => format!("{name} is tougher, and has points to spend."),
            (true, true) => format!("{name} has points to spend."),
            (_, false) if sheet.read().specialties_left() > 0 => {
                format!("{name} has a Specialty to choose.")
            }
            (_, false) => format!("{name} has spent every point."),
        }
    };
    let gain = |gain: Memo<Gain>| {
        view! {
            <li>
                <strong>{move || gain.get().amount}</strong>
                " "
                {move || gain.get().what}
            </li>
        }
    };
    let at_first = owner.actor.get_untracked();
    let reopened =
        move || FailedTask::reopened_between(&play.log.read(), &at_first, &owner.actor.read());
    view! {
        <LevelUpLayout title=move || format!("Level {}", sheet.read().level) news>
            <ul class="gains" aria-label="Gains">
                <Each items=move || gains.get() key=|gain| gain.what.clone() children=gain />
            </ul>
            <div class="row apart">
                <h2>{move || points_heading("Trait points", sheet.read().trait_points_left())}</h2>
                <span class="hint">
                    "against " <Definition of=GlossaryEntry::EvenFoe text="an even foe" />
                </span>
            </div>
            <div class="choices three">
                {Trait::ALL.iter().map(|&source| view! { <TraitToRaise source /> }).collect_view()}
            </div>
            <Skills />
            <Reopened names=reopened />
            <NewSpecialty />
        </LevelUpLayout>
    }
}

/// What a point in a Trait does to the Hit Points and the skills, a line for each.
fn other_changes(now: &Sheet, raised: &Sheet) -> String {
    let hit_points = |sheet: &Sheet| sheet.without_conditions().hit_points().max;
    let mut lines = vec![format!("{} Hit Points", signed(hit_points(raised) - hit_points(now)))];
    let skills =
        Skill::ALL.iter().filter(|&&skill| raised.bonus(skill).total() > now.bonus(skill).total());
    match skills.collect::<Vec<_>>()[..] {
        [] => {}
        [only] => lines.push(format!("+1 {}", only.name())),
        ref several => lines.push(format!("+1 to {} skills", several.len())),
    }
    lines.join("\n")
}

#[component]
fn TraitToRaise(source: Trait) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let can_raise = Memo::new(move |_| sheet.read().with_trait_point(source).is_some());
    let effects = move || {
        let sheet = sheet.read();
        let raised = sheet.with_trait_point(source);
        let odds = change_of_odds(
            sheet.chance_to_hit_with(source),
            raised.as_ref().map(|it| it.chance_to_hit_with(source)),
        );
        let others = raised.map(|raised| other_changes(&sheet, &raised)).unwrap_or_default();
        joined(&[&format!("Hit {odds}"), &others], "\n")
    };
    view! {
        <Button
            class="choice trait-to-raise"
            icon=lucide::LuPlus
            idle=move || !can_raise.get()
            on_press=move || open.edit(source.name(), |sheet| sheet.traits[source] += 1)
        >
            <span class="unseen">"Raise "</span>
            <strong>{move || format!("{} {}", source.name(), sheet.read().traits[source])}</strong>
            " "
            <span class="detail notes">{effects}</span>
        </Button>
    }
}

#[component]
fn Skills() -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    // Sorted once, so that no row moves as points are spent.
    let first = sheet.get_untracked();
    let mut skills = Skill::ALL.to_vec();
    skills.sort_by_key(|&skill| (!first.is_trained(skill), -first.bonus(skill).total()));
    let shown =
        RwSignal::new(skills.iter().filter(|&&skill| first.is_trained(skill)).count().max(3));
    let listed = move || {
        let (best, others) = skills.split_at(shown.get().min(skills.len()));
        let trained_since = others.iter().filter(|&&skill| sheet.read().is_trained(skill));
        best.iter().chain(trained_since).copied().collect::<Vec<_>>()
    };
    let moderate = move || plain(sheet.read().scaled(Difficulty::Moderate).total());
    view! {
        <div class="row apart">
            <h2>{move || points_heading("Skill Points", sheet.read().skill_points_left())}</h2>
            <span class="hint">"against Moderate " {moderate}</span>
        </div>
        <ul class="raises" aria-label="Skills">
            <For each=listed key=|skill| *skill let:skill>
                <SkillRow skill />
            </For>
        </ul>
        <ShowMore shown total=Skill::ALL.len() text="All skills" />
    }
}

#[component]
fn SkillRow(skill: Skill) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let raised_chance =
        Memo::new(move |_| Some(sheet.read().with_skill_point(skill)?.chance_at_moderate(skill)));
    let detail = move || {
        let is_at_cap = sheet.read().points[skill] >= sheet.read().level;
        if is_at_cap { "As high as your level allows" } else { "" }
    };
    view! {
        <SkillToRaise
            name=skill.name()
            bonus=move || sheet.read().bonus(skill).total()
            detail
            chance=move || sheet.read().chance_at_moderate(skill)
            raised_chance
            on_raise=move || {
                open.edit(&format!("{} points", skill.name()), |sheet| sheet.points[skill] += 1)
            }
        />
    }
}

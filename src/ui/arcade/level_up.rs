//! Spending new points, on one screen. Arcade has these in place of levels.

use super::{open::OpenSheet, picker::SkillPicker};
use crate::{
    rules::arcade::{MODERATE_DC, Skill},
    ui::{
        builder::{LevelUpLayout, SkillToRaise, points_heading},
        character::OpenCharacter,
        prelude::*,
    },
};

#[component]
pub fn ArcadeLevelUp() -> impl IntoView {
    let character = expect_context::<OpenCharacter>().character;
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let picking = RwSignal::new(false);
    let news = move || {
        let name = character.read().title().to_owned();
        match sheet.read().points_left() {
            Some(left @ 1..) => format!("{name} has {} to spend.", count(left, "point")),
            Some(0) => format!("{name} has spent every point."),
            Some(over) => format!("{name} is {} over the limit.", count(-over, "point")),
            None => "No point limit is set. Ask your Narrator how many you may spend.".to_owned(),
        }
    };
    let heading = move || match sheet.read().points_left() {
        Some(left) => points_heading("Points", left),
        None => format!("Points · {} spent", sheet.read().spent().total()),
    };
    let has_no_points = move || sheet.read().points_left().is_some_and(|left| left <= 0);
    let has_own_budget =
        move || character.read().table.is_none() && sheet.read().settings.budget.is_some();
    view! {
        <LevelUpLayout title="Improve your skills" news>
            <Show when=has_own_budget>
                <Stepper
                    label="Point budget"
                    range=limits::BUDGET
                    value=move || sheet.read().settings.budget.unwrap_or(0)
                    on_change=move |budget| {
                        open.edit("Point budget", |sheet| sheet.settings.budget = Some(budget))
                    }
                />
            </Show>
            <div class="row apart">
                <h2>{heading}</h2>
                <span class="hint">"against DC " {MODERATE_DC}</span>
            </div>
            <ul class="raises" aria-label="Skills">
                <Each
                    items=move || sheet.read().skills.clone()
                    key=|skill| skill.id.clone()
                    let:skill
                >
                    <SkillRow skill />
                </Each>
            </ul>
            <Button icon=lucide::LuPlus idle=has_no_points on_press=move || picking.set(true)>
                "Learn a new skill"
            </Button>
            <Dialog open=picking title="Add skills" class="tall">
                <SkillPicker picking />
            </Dialog>
        </LevelUpLayout>
    }
}

#[component]
fn SkillRow(skill: Memo<Skill>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let raised_chance = Memo::new(move |_| {
        let (sheet, id) = (sheet.read(), skill.get().id);
        let raised = sheet.with_skill_point(&id)?;
        Some(raised.chance_at_moderate(raised.skills.by_id(&id)?))
    });
    let bonus = move || {
        let sheet = sheet.read();
        sheet.check(&sheet.usual_call(Some(&skill.read()))).terms.total()
    };
    let detail = move || {
        let (sheet, skill) = (sheet.read(), skill.read());
        let limit = match sheet.cost(&skill) {
            _ if sheet.settings.cap.is_some_and(|cap| skill.bonus >= cap) => {
                "at the cap".to_owned()
            }
            1 => String::new(),
            cost => format!("{cost} points each"),
        };
        joined(&[&format!("Skill {}", signed(skill.bonus)), &limit], ", ")
    };
    let raise = move || {
        let skill = skill.get();
        open.edit(&skill.title(), |sheet| sheet.skills.change(&skill.id, |own| own.bonus += 1));
    };
    view! {
        <SkillToRaise
            name=move || skill.read().title()
            bonus
            detail
            chance=move || sheet.read().chance_at_moderate(&skill.read())
            raised_chance
            on_raise=raise
        />
    }
}

//! The skill picker: the table's skills and the book's, or a custom one by any other name.

use super::open::OpenSheet;
use crate::{
    rules::{
        arcade::{Category, Skill},
        reference::{Entry, search, skill_offers},
    },
    ui::prelude::*,
};

#[component]
pub fn SkillPicker(picking: RwSignal<bool>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let messages = expect_context::<Messages>();
    let query = RwSignal::new(String::new());
    let category = RwSignal::new(None);
    let settings = Memo::new(move |_| open.sheet.get().settings);
    let offers = Memo::new(move |_| skill_offers(&settings.read(), &query.read(), category.get()));
    let add_and_clear = move |skill: Option<Skill>| {
        if let Some(skill) = skill
            && !query.with(String::is_empty)
        {
            messages.say(format!("{} is on your sheet.", skill.title()));
            add(open, skill);
            query.set(String::new());
        }
    };
    let best_match =
        move || offers.with(|offers| offers.listed.first().or(offers.custom.as_ref()).cloned());
    // For some tasks, such as persuading, the book has a rule and no skill. That rule is shown.
    let rule = Memo::new(move |_| {
        if !offers.read().listed.is_empty() {
            return None;
        }
        let topics = search(Game::Arcade, &query.read());
        let Entry { term, text, .. } = topics.first()?.entries.first()?;
        Some(format!("{term}: {text}"))
    });
    let chip = move |&option: &Category| {
        let pressed = move || category.get() == Some(option);
        view! {
            <Chip
                text=option.name()
                pressed
                on_press=move || category.set((!pressed()).then_some(option))
            />
        }
    };
    view! {
        <Form on_submit=move || add_and_clear(best_match())>
            <TextField
                label="Search skills"
                kind="search"
                placeholder="A task, or a skill of your own"
                value=query
                on_change=move |text| query.set(text)
            />
        </Form>
        <div class="chips" role="group" aria-label="Category">
            {Category::ALL.iter().map(chip).collect_view()}
        </div>
        <div class="choices">
            <For each=move || offers.get().listed key=Listed::title let:skill>
                <SkillOffer skill />
            </For>
        </div>
        <p class="hint" hidden=move || rule.read().is_none()>
            {move || rule.get()}
        </p>
        <Show when=move || offers.read().custom.is_some()>
            <Button icon=lucide::LuPlus on_press=move || add_and_clear(offers.get().custom)>
                {move || format!("Add “{}” as a custom skill", query.get())}
            </Button>
        </Show>
        <Done open=picking />
    }
}

fn is_on_sheet(open: OpenSheet, skill: &Skill) -> bool {
    open.sheet.read().skill(&skill.reference()).is_some()
}

fn add(open: OpenSheet, skill: Skill) {
    if !is_on_sheet(open, &skill) {
        open.edit(&format!("adding {}", skill.title()), |sheet| {
            // With no attributes of its own, a table's skill follows what the table sets.
            sheet.skills.add(Skill { bonus: 1, attributes: Vec::new(), ..skill });
        });
    }
}

#[component]
fn SkillOffer(skill: Skill) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let (title, detail) = (skill.title(), skill.uses());
    let skill = StoredValue::new(skill);
    let on_sheet = Memo::new(move |_| {
        open.sheet.read().skill(&skill.read_value().reference()).map(|skill| skill.id.clone())
    });
    let toggle = move || match on_sheet.get() {
        Some(id) => open.remove(&skill.get_value().title(), |sheet| sheet.skills.remove_id(&id)),
        None => add(open, skill.get_value()),
    };
    view! {
        <Button class="choice" pressed=move || on_sheet.read().is_some() on_press=toggle>
            <Titled title detail />
        </Button>
    }
}

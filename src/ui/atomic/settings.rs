//! Atomic's settings, on a table's Setup tab and in a character's builder.

use crate::{
    rules::atomic::{HouseRule, Settings},
    ui::prelude::*,
};

pub fn view(editor: Editor, settings: &Settings) -> View {
    let for_tables = || {
        let set_level = move |level| {
            editor.atomic_settings("Starting level", &|settings| settings.starting_level = level)
        };
        let set_languages = move |names: Vec<String>| {
            editor.atomic_settings("Languages", &|settings| settings.languages.clone_from(&names))
        };
        nothing()
            .child(field("Starting level").stepper(
                settings.starting_level,
                limits::LEVEL,
                set_level,
            ))
            .child(field("Languages on offer").placeholder("Any, or list them with commas").names(
                &settings.languages,
                |text| crate::document::entry::names(text, limits::LIST),
                set_languages,
            ))
    };
    let house_rule = |&rule: &HouseRule| {
        checkbox(rule.name(), rule.effect(), settings.uses(rule), move |on| {
            editor.atomic_settings(rule.name(), &|settings| settings.switch(rule, on))
        })
    };
    nothing()
        .maybe(editor.is_table().then(for_tables))
        .children(HouseRule::ALL.iter().map(house_rule))
}

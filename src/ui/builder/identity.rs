//! A character's name and looks, which both games share.

use crate::{
    model::Character,
    rules::look::{Colour, Emblem},
    ui::{
        character::{OpenCharacter, PortraitButtons},
        prelude::*,
    },
};

#[component]
pub fn CharacterName() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    view! {
        <TextField
            label="Name"
            value=move || open.character.read().name.clone()
            on_change=move |name| open.edit("Name", |character| character.name = name)
        />
    }
}

#[component]
pub fn Looks() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let character = open.character;
    let colour_button = move |&colour: &Colour| {
        view! {
            <Button
                class="swatch"
                label=colour.name()
                pressed=move || character.read().colour() == colour
                on_press=move || {
                    open.edit("Colour", |character| character.look.colour = Some(colour))
                }
                attr:data-colour=colour.name()
            />
        }
    };
    let emblem_button = move |&emblem: &Emblem| {
        view! {
            <Button
                class="button chip square"
                icon=drawing(emblem)
                label=emblem.name()
                pressed=move || character.read().emblem() == emblem
                on_press=move || {
                    open.edit("Emblem", |character| character.look.emblem = Some(emblem))
                }
            />
        }
    };
    let choices = move || {
        view! {
            <Fieldset legend="Colour" class="palette wide">
                {Colour::ALL.iter().map(colour_button).collect_view()}
            </Fieldset>
            <Fieldset legend="Emblem" class="palette">
                {Emblem::ALL.iter().map(emblem_button).collect_view()}
            </Fieldset>
        }
    };
    view! {
        <Card title="About you">
            <div class="stack">
                <TextField
                    label="Concept"
                    placeholder="Who they are, in a line"
                    value=move || character.read().look.concept.clone()
                    on_change=move |concept| {
                        open.edit("Concept", |character| character.look.concept = concept)
                    }
                />
                <TextField
                    label="Player"
                    placeholder="Your own name"
                    value=move || character.read().look.player.clone()
                    on_change=move |player| {
                        open.edit("Player", |character| character.look.player = player)
                    }
                />
            </div>
            <DialogButton icon=lucide::LuPalette title="Emblem and colour" content=choices>
                "Emblem and colour"
            </DialogButton>
            <PortraitButtons />
        </Card>
    }
}

/// Says whose settings the sheet carries, with a button to leave that table.
#[component]
pub fn TableSettingsNote() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let text = move || {
        let name = open.character.read().table.clone()?.name;
        Some(format!("These settings came from the table “{name}”."))
    };
    let leave = move || open.edit("leaving the table", Character::leave_table);
    view! {
        <IfSome value=text let:text>
            <Note text>
                <Button on_press=leave>"Leave the table"</Button>
            </Note>
        </IfSome>
    }
}

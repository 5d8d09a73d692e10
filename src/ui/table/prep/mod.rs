//! The Prep tab: game sessions, the item that is open, and the bestiary.

mod bestiary;
mod drawer;
mod encounter;
mod foes;
mod item;
mod loot;
mod monster;
mod open;
mod pack;
mod session;
mod sessions;
mod text;

pub use drawer::NotesButton;
pub use pack::SettingPack;

use crate::ui::prelude::*;
use bestiary::BestiaryColumn;
use item::ItemEditor;
use open::OpenPrep;
use sessions::SessionList;

#[component]
pub fn PrepTab() -> impl IntoView {
    let prep = OpenPrep::new();
    provide_context(prep);
    let showing = move || match prep.item.get() {
        None => "list",
        Some(item) if item.content.encounter().is_some() => "encounter",
        Some(item) if item.content.is_session() => "session",
        Some(_) => "item",
    };
    view! {
        <div class="pane page prep" data-showing=showing>
            <SessionList />
            <div class="prep-item">
                <Each items=move || prep.item.get() key=|item| item.id().clone() let:item>
                    <ItemEditor item />
                </Each>
                <Show when=move || prep.item.read().is_none()>
                    <p class="empty">
                        "Plan a game session from encounters, notes, challenges and loot, and start each with a tap. What you don't reach moves on to the next session."
                    </p>
                </Show>
            </div>
            <BestiaryColumn />
        </div>
    }
}

//! Moving a row of the order: by dragging its handle, or with the arrow keys.

use crate::{browser::page, rules::id::CharacterId, ui::prelude::*};
use leptos::{ev, html};

/// The row that is being dragged, and the one that it is over.
#[derive(Clone, Copy, Default)]
pub struct Drag(RwSignal<Option<(CharacterId, CharacterId)>>);

impl Drag {
    pub fn is_dragged(self, row: &CharacterId) -> bool {
        self.0.read().as_ref().is_some_and(|(dragged, _)| dragged == row)
    }

    pub fn is_over(self, row: &CharacterId) -> bool {
        self.0.read().as_ref().is_some_and(|(dragged, over)| over == row && dragged != row)
    }
}

fn row_under(event: &ev::PointerEvent) -> Option<CharacterId> {
    let element =
        document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    Some(element.closest("[data-row]").ok()??.get_attribute("data-row")?.as_str().into())
}

#[component]
pub fn DragHandle(id: CharacterId, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let Drag(drag) = expect_context();
    let id = StoredValue::new(id);
    let handle = NodeRef::<html::Button>::new();
    let start = move |event: ev::PointerEvent| {
        _ = handle.get().map(|handle| handle.set_pointer_capture(event.pointer_id()));
        drag.set(Some((id.get_value(), id.get_value())));
    };
    let follow = move |event: ev::PointerEvent| {
        if let Some((dragged, before)) = drag.get()
            && let Some(over) = row_under(&event).filter(|over| *over != before)
        {
            drag.set(Some((dragged, over)));
        }
    };
    let drop = move |_| {
        let ended = drag.write().take();
        if let Some((dragged, over)) = ended.filter(|(dragged, over)| dragged != over) {
            play.edit(|state| {
                _ = state.edit_battle(|battle, cast| battle.move_row(&dragged, &over, cast))
            });
        }
    };
    let shift = move |event: ev::KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" => -1,
            "ArrowDown" => 1,
            _ => return,
        };
        event.prevent_default();
        play.edit(|state| {
            _ = state.edit_battle(|battle, cast| battle.shift(&id.read_value(), by, cast))
        });
        // A row loses the focus as it moves in the page.
        if let Some(handle) = handle.get() {
            _ = request_animation_frame(move || page::focus(&handle));
        }
    };
    view! {
        <button
            type="button"
            class="handle"
            node_ref=handle
            aria-label=move || format!("Reorder {}", name.get())
            title="Drag, or press the up and down arrows"
            on:pointerdown=start
            on:pointermove=follow
            on:pointerup=drop
            on:pointercancel=move |_| drag.set(None)
            on:keydown=shift
        >
            <Icon icon=lucide::LuGripVertical />
        </button>
    }
}

//! One game session: starting it, ending it, and its recap.

use super::{
    open::Undoable,
    text::{PrepText, ShowToPlayers},
};
use crate::{
    model::prep::PrepItem,
    ui::{prelude::*, table::open::OpenTable},
};

#[component]
pub fn SessionEditor(item: Memo<Arc<PrepItem>>) -> impl IntoView {
    let (undoable, table) = (Undoable::new(), expect_context::<OpenTable>().table);
    let start = move || {
        let session = item.get();
        let running = table.read().current_session().filter(|it| it.is_reached());
        let ended =
            running.map(|it| format!("{} has ended.", it.content.title())).unwrap_or_default();
        let message = joined(&[&ended, &format!("{} has started.", session.content.title())], " ");
        undoable.edit(message, |table, recap| table.start_session(session.id(), recap));
    };
    let end = move || {
        let session = item.get();
        let waiting = table
            .read()
            .planned_for(Some(session.id()))
            .iter()
            .filter(|it| !it.is_reached())
            .count();
        let moved = if waiting > 0 {
            format!("{} moved on to the next.", count(waiting, "item"))
        } else {
            String::new()
        };
        let message = joined(&[&format!("{} has ended.", session.content.title()), &moved], " ");
        undoable.edit(message, |table, recap| table.end_session(session.id(), recap));
    };
    let take_back_start = move || {
        let session = item.get();
        let message = format!("{} has not started.", session.content.title());
        undoable.edit(message, |table, _| table.unreach(session.id()));
    };
    view! {
        <Show when=move || !item.read().has_ended()>
            <div class="actions start">
                <Show when=move || !item.read().is_reached()>
                    <Button icon=lucide::LuPlay on_press=start>
                        "Start this session"
                    </Button>
                </Show>
                <Show when=move || item.read().is_reached()>
                    <Button class="button primary" on_press=end>
                        "End this session"
                    </Button>
                    <Button on_press=take_back_start>"It hasn't started"</Button>
                </Show>
            </div>
            <p class="hint">
                "Ending it adds its outcomes, criticals and loot to the recap, and moves what you didn't reach to the next session."
            </p>
        </Show>
        <PrepText item label="Recap" />
        <ShowToPlayers item />
    }
}

//! The devices that ask for a seat.

use super::LiveTable;
use crate::{
    live::{Applicant, JoinRequest, hosting},
    model::Character,
    play::Place,
    rules::names::same,
    ui::{connections::Connections, prelude::*, table::open::OpenTable},
};

#[component]
pub fn JoinRequests() -> impl IntoView {
    let status = expect_context::<LiveTable>().status;
    let requests =
        move || status.get().map(|status| status.presence.join_requests).unwrap_or_default();
    view! {
        <Each items=requests key=|request| request.device let:request>
            <RequestNote request />
        </Each>
    }
}

#[component]
fn RequestNote(request: Memo<JoinRequest>) -> impl IntoView {
    let connections = expect_context::<Connections>();
    let open = expect_context::<OpenTable>();
    let live_table = expect_context::<LiveTable>();
    let device = request.read_untracked().device;
    let sheets = Memo::new(move |_| request.read().applicant.sheets_at(&open.table.read()));
    let text = Memo::new(move |_| {
        let is_taken =
            sheets.read().iter().any(|sheet| live_table.is_here(&sheet.id) == Some(true));
        let taken = if is_taken {
            " Another device is connected in that seat, and would lose it."
        } else {
            ""
        };
        match request.get().applicant {
            Applicant::Returning(name) if sheets.read().is_empty() => {
                format!(
                    "A new phone asks for {name}'s sheet, but this table has no player's sheet yet. Ask them to pick a character."
                )
            }
            Applicant::Returning(name)
                if !sheets.read().iter().any(|it| same(it.title(), &name)) =>
            {
                format!(
                    "A new phone says that it is {name}, but nobody here is called that. A seat that you give it is taken from its player's phone."
                )
            }
            Applicant::Returning(name) => {
                format!(
                    "A new phone says that it is {name}, and asks for the seat and the sheet.{taken}"
                )
            }
            Applicant::WithSheet(sheet) => {
                let has_namesake = open.party.read().iter().any(|other| {
                    same(&other.name, sheet.title()) && live_table.is_here(&other.id).is_some()
                });
                let remark = match live_table.is_here(&sheet.id) {
                    Some(true) => taken,
                    Some(false) => " Another device has that seat, and would lose it.",
                    None if has_namesake => {
                        " A player has a character of that name. If this is their new phone, turn it away, and have them tap their name on the invitation."
                    }
                    None => "",
                };
                format!("{} ({}) asks to join.{remark}", sheet.title(), sheet.sheet.summary())
            }
        }
    });
    let admit_button = move |sheet: Memo<Arc<Character>>| {
        let admit = move || {
            let sheet = sheet.get();
            open.request(|library, id| hosting::admit(library, id, device, &sheet));
        };
        let is_as_asked = move || same(sheet.read().title(), request.read().applicant.name());
        let text = move || {
            let (sheet, all) = (sheet.get(), sheets.get());
            let namesakes = all.iter().filter(|other| same(other.title(), sheet.title())).count();
            let name = match namesakes {
                1 => sheet.title().to_owned(),
                _ => format!("{} ({})", sheet.title(), sheet.sheet.summary()),
            };
            if is_as_asked() {
                format!("Admit {name}")
            } else {
                format!("Give them the seat of {name}")
            }
        };
        view! {
            <Button class:primary=is_as_asked on_press=admit>
                {text}
            </Button>
        }
    };
    view! {
        <Note text>
            <Each items=move || sheets.get() key=|sheet| sheet.id.clone() children=admit_button />
            <Button
                label=move || format!("Turn away {}", request.read().applicant.name())
                on_press=move || connections.turn_away(&Place::Table(open.id()), device)
            >
                "Turn away"
            </Button>
        </Note>
    }
}

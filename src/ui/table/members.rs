//! The sheets that a table holds, with what the GM should know of each.

use super::{OpenTable, battle::Vitals, gift::GiveButton, open::MemberEmblem};
use crate::{
    browser::device,
    model::{Character, Finding, Member},
    rules::id::CharacterId,
    ui::{character::ReadOnlySheet, prelude::*},
};

#[component]
pub fn Members() -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let party = Memo::new(move |_| table.read().party.clone());
    view! {
        <Card title="Sheets">
            <ul class="rows">
                <For each=move || party.get() key=|member| member.character.id.clone() let:first>
                    <MemberRow first />
                </For>
            </ul>
            <div class="actions">
                <GiveButton />
            </div>
            <Show when=move || party.read().is_empty()>
                <p class="empty">"No sheets yet. Paste your players' links to add them."</p>
            </Show>
        </Card>
    }
}

#[component]
fn MemberRow(first: Arc<Member>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(first.character.id.clone());
    let member = last_known(first, move || open.member(&id.get_value()));
    let seated = Memo::new(move |_| {
        open.settings.track();
        Arc::new(open.table.read_untracked().seated(&member.read()))
    });
    let findings = Memo::new(move |_| seated.read().findings());
    let title = move || member.read().character.title().to_owned();
    let absent = move || member.read().seat.absent;
    let flags = Memo::new(move |_| {
        let any = |kind: fn(&Finding) -> bool| findings.read().iter().any(kind);
        let flags = [
            (absent(), "", "Absent"),
            (member.read().seat.premade, "", "Pre-made"),
            (
                any(|finding| !finding.excepted && finding.problem.breaks_rule),
                "bad",
                "Breaks a rule",
            ),
            (any(|finding| !finding.excepted && !finding.problem.breaks_rule), "", "Unfinished"),
            (any(|finding| finding.excepted), "", "Claims an exception"),
            (
                member.read().character.sheet.settings() != open.settings.get(),
                "bad",
                "Other settings",
            ),
        ];
        flags
            .into_iter()
            .filter(|flag| flag.0)
            .map(|(_, tone, text)| (tone, text))
            .collect::<Vec<_>>()
    });
    let badge = |(tone, text): (&'static str, &'static str)| view! { <Badge text tone /> };
    let detail = move || {
        let member = member.get();
        let received = Some(member.seat.received)
            .filter(|time| *time > 0)
            .map(|time| format!("Received {}", device::date(time)));
        joined(
            &[
                &member.character.look.player,
                &member.character.sheet.state(),
                &received.unwrap_or_default(),
            ],
            " · ",
        )
    };
    let verb = move || if absent() { "Mark present" } else { "Mark absent" };
    let toggle =
        move || open.edit(|table| table.change_seat(&id.get_value(), |seat| seat.absent ^= true));
    view! {
        <li class="row">
            <MemberEmblem id=id.get_value() />
            <Titled title detail>
                <span class="chips">
                    {move || flags.get().into_iter().map(badge).collect_view()}
                </span>
                <span class="detail notes clipped">{move || member.read().seat.notes.clone()}</span>
            </Titled>
            <div class="chips">
                <Button
                    class="button quiet"
                    label=move || format!("{}: {}", verb(), title())
                    on_press=toggle
                >
                    {verb}
                </Button>
                <DialogButton
                    label=move || format!("Open {}", title())
                    title
                    content=move || view! { <MemberSheet member seated /> }
                >
                    "Open"
                </DialogButton>
            </div>
        </li>
    }
}

#[component]
fn MemberSheet(member: Memo<Arc<Member>>, seated: Memo<Arc<Character>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(member.read_untracked().character.id.clone());
    let character = Memo::new(move |_| member.read().character.clone());
    view! {
        <p>{move || seated.read().sheet.summary()}</p>
        <SeatNotes id=id.get_value() />
        <Checkbox
            text="A pre-made hero"
            hint="Invite can offer it, and each player who takes it gets their own."
            checked=move || member.read().seat.premade
            on_change=move |premade| {
                open.edit(|table| table.change_seat(&id.get_value(), |seat| seat.premade = premade))
            }
        />
        <DialogButton
            icon=lucide::LuHeart
            title="Wounds and conditions"
            content=move || view! { <Vitals id=id.get_value() /> }
        >
            "Wounds and conditions"
        </DialogButton>
        <Changes
            before="Their settings"
            after="The table's"
            changes=move || character.read().facts().changes_to(&seated.read().facts())
        />
        {move || view! { <ReadOnlySheet character=seated.get() /> }}
        <RemoveMember id=id.get_value() from="the party" />
    }
}

#[component]
pub fn SeatNotes(id: CharacterId) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(id);
    let member = move || open.member(&id.get_value());
    view! {
        <NotesField
            label="GM's notes"
            key=format!("{} {}", open.id(), id.get_value())
            owner=move || {
                member().map(|member| member.character.title().to_owned()).unwrap_or_default()
            }
            value=move || member().map(|member| member.seat.notes.clone()).unwrap_or_default()
            on_change=move |notes| {
                open.edit(|table| table.change_seat(&id.get_value(), |seat| seat.notes = notes))
            }
        />
    }
}

#[component]
pub fn RemoveMember(id: CharacterId, from: &'static str) -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let unseat = move || {
        if let Some(binned) = open.request(|library, table| library.unseat(table, &id)) {
            let undo = move || _ = store.request(|library| library.restore(&binned));
            messages.offer("Removed. The sheet is in the bin, with your notes.", "Undo", undo);
        }
    };
    view! {
        <Button class="button danger" icon=lucide::LuTrash2 on_press=unseat>
            "Remove from "
            {from}
        </Button>
    }
}

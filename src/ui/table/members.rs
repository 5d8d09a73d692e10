//! The sheets that a table holds, with what the GM should know of each.

use super::{
    battle::Vitals,
    gift::GiveButton,
    live::PhoneStatus,
    open::{MemberEmblem, OpenTable},
};
use crate::{
    browser::device,
    format::link::Link,
    model::{Character, Finding, Member},
    rules::{game::Settings, id::CharacterId},
    ui::{prelude::*, read_only::ReadOnlySheet, transfer::SharedLink},
};

#[component]
pub fn Members() -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let party = Memo::new(move |_| table.read().party.clone());
    view! {
        <Card title="Sheets">
            <ul class="rows">
                <Each items=move || party.get() key=|member| member.character.id.clone() let:member>
                    <MemberRow member />
                </Each>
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

/// Something about a member that the GM should see at a glance.
#[derive(Clone, Copy, PartialEq)]
enum Flag {
    Absent,
    PreMade,
    BreaksRule,
    Unfinished,
    ClaimsException,
    OtherSettings,
}

impl Flag {
    fn all_of(member: &Member, findings: &[Finding], settings: &Settings) -> Vec<Self> {
        let unresolved = || findings.iter().filter(|finding| !finding.excepted);
        let mut flags = Vec::new();
        if member.seat.absent {
            flags.push(Self::Absent);
        }
        if member.seat.premade {
            flags.push(Self::PreMade);
        }
        if unresolved().any(|finding| finding.problem.breaks_rule) {
            flags.push(Self::BreaksRule);
        }
        if unresolved().any(|finding| !finding.problem.breaks_rule) {
            flags.push(Self::Unfinished);
        }
        if findings.iter().any(|finding| finding.excepted) {
            flags.push(Self::ClaimsException);
        }
        if member.character.sheet.settings() != *settings {
            flags.push(Self::OtherSettings);
        }
        flags
    }

    fn text(self) -> &'static str {
        match self {
            Self::Absent => "Absent",
            Self::PreMade => "Pre-made",
            Self::BreaksRule => "Breaks a rule",
            Self::Unfinished => "Unfinished",
            Self::ClaimsException => "Says you allowed a broken rule",
            Self::OtherSettings => "Table rules not applied",
        }
    }

    fn tone(self) -> &'static str {
        if matches!(self, Self::BreaksRule | Self::OtherSettings) { "bad" } else { "" }
    }
}

#[component]
fn MemberRow(member: Memo<Arc<Member>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let id = StoredValue::new(member.read_untracked().character.id.clone());
    // The sheet under the table's settings. Only those affect it, so the table itself is untracked.
    let seated = Memo::new(move |_| {
        open.settings.track();
        Arc::new(open.table.read_untracked().under_table_settings(&member.read()))
    });
    let findings = Memo::new(move |_| seated.read().findings());
    let title = move || member.read().character.title().to_owned();
    let absent = move || member.read().seat.absent;
    let flags =
        Memo::new(move |_| Flag::all_of(&member.get(), &findings.get(), &open.settings.get()));
    let badge = |flag: Flag| view! { <Badge text=flag.text() tone=flag.tone() /> };
    let detail = move || {
        let member = member.get();
        let received = match member.seat.received {
            0 => String::new(),
            time => format!("Received {}", device::date(time)),
        };
        let character = &member.character;
        joined(&[&character.look.player, &character.sheet.state(), &received], " · ")
    };
    let verb = move || if absent() { "Mark present" } else { "Mark absent" };
    let toggle_absent = move || {
        open.edit(|table| table.change_seat(&id.get_value(), |seat| seat.absent = !seat.absent))
    };
    view! {
        <li class="row">
            <MemberEmblem id=id.get_value() />
            <Titled title detail>
                <span class="chips">
                    {move || flags.get().into_iter().map(badge).collect_view()}
                    <PhoneStatus id=id.get_value() />
                </span>
                <span class="detail notes clipped">{move || member.read().seat.notes.clone()}</span>
            </Titled>
            <div class="chips">
                <Button
                    class="button quiet"
                    label=move || format!("{}: {}", verb(), title())
                    on_press=toggle_absent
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
        <DialogButton
            icon=lucide::LuShare
            title=move || format!("Send {} back", character.read().title())
            content=move || {
                view! {
                    <SharedLink
                        link=move || Link::Character(Arc::new(character.read().without_notes()))
                        holds="This is the table's copy of the sheet, for a player who has lost theirs. It has no notes, yours or theirs, and no portrait."
                    />
                }
            }
        >
            "Send this sheet back"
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

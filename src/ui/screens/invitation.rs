//! A table's link, as a player sees it.

use super::concepts::ConceptPicker;
use crate::{
    document::{Character, Invite},
    library::{Edit, Library},
    play::Place,
    rules::{fact::Facts, game::Sheet},
    ui::{character::Findings, prelude::*},
};

#[component]
pub fn Invitation(invite: Invite) -> impl IntoView {
    let game = invite.settings.game();
    let mut facts = Facts::default();
    invite.settings.describe(&mut facts);
    let fact = |(title, detail): (String, String)| {
        view! {
            <li>
                <Titled title detail />
            </li>
        }
    };
    let mut held = expect_context::<Store>().peek(Library::characters);
    held.retain(|character| character.sheet.game() == game);
    let offers = held
        .into_iter()
        .map(|character| view! { <Bring character invite=invite.clone() /> })
        .collect_view();
    view! {
        <header class="banner">
            <Crest icon=lucide::LuUsers />
            <div class="banner-title">
                <ScreenTitle text=invite.table.name.clone() />
                <p class="detail">{format!("You are invited to play {}", game.title())}</p>
            </div>
        </header>
        <Card title="The table's settings">
            <ul class="spread">{facts.0.into_iter().map(fact).collect_view()}</ul>
            <HowToPlay game />
        </Card>
        {(!offers.is_empty())
            .then(|| {
                view! {
                    <Card title="Bring a character">
                        <div class="menu">{offers}</div>
                    </Card>
                }
            })}
        <h2>"Start a character for this table"</h2>
        <div>
            <ConceptPicker settings=invite.settings.clone() invite=invite.clone() />
        </div>
    }
}

#[component]
fn Bring(character: Arc<Character>, invite: Invite) -> impl IntoView {
    let title = character.title().to_owned();
    let content = move || view! { <Joining before=character.clone() invite=invite.clone() /> };
    view! {
        <Reveal title=format!("What changes for {title}") content>
            "Apply to "
            {title}
        </Reveal>
    }
}

#[component]
fn Joining(before: Arc<Character>, invite: Invite) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let mut after = Character::clone(&before);
    after.join(&invite);
    let changes = with_budget(&before).changes_to(&with_budget(&after));
    let apply = move || {
        let joined = store.request(|library| {
            library.edit_character(&before.id, Edit::new("joining a table"), |character| {
                character.join(&invite)
            })
        });
        if joined.is_some() {
            router.go(Route::editing(Place::Sheet(before.id.clone())));
        }
    };
    view! {
        <p hidden=!changes.is_empty()>"Nothing changes."</p>
        <Changes before="Now" after="At this table" changes=changes.clone() />
        <Findings findings=after.findings() />
        <div class="actions pinned">
            <Button class="button primary" on_press=apply>
                "Apply these settings"
            </Button>
        </div>
    }
}

fn with_budget(character: &Character) -> Facts {
    let mut facts = character.facts();
    match &character.sheet {
        Sheet::Atomic(sheet) => facts.number("Skill Points left", sheet.skill_points_left()),
        Sheet::Arcade(sheet) => facts.number("Points spent", sheet.spent().total()),
    }
    facts
}

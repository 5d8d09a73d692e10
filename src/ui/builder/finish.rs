//! The builder's last step.

use super::Problems;
use crate::ui::{character::OpenCharacter, prelude::*, route::Page, transfer::ShareCharacter};

#[component]
pub fn Finish() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let character = open.character;
    let sharing = RwSignal::new(false);
    let heading =
        move || match open.findings.read().iter().filter(|finding| !finding.excepted).count() {
            0 => "Ready to play".to_owned(),
            left => format!("{} to finish or fix", count(left, "thing")),
        };
    view! {
        <section class="card portrait">
            <CharacterBadge character />
            <h2>{heading}</h2>
            <p class="hint">
                {move || joined(
                    &[character.read().title(), &character.read().sheet.summary()],
                    " · ",
                )}
            </p>
            <div class="actions">
                <a class="button primary" href=open.href(Page::Skills)>
                    <Icon icon=lucide::LuDices />
                    "Play now"
                </a>
                <Button icon=lucide::LuSend on_press=move || sharing.set(true)>
                    "Send to GM"
                </Button>
            </div>
            <HowToPlay game=character.read_untracked().sheet.game() />
        </section>
        <Problems />
        <ShareCharacter open=sharing character />
    }
}

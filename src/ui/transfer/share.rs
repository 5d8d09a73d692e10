//! Any link, to copy, to send and to scan.

use super::Exporter;
use crate::{
    browser::{clipboard, device, page},
    format::{
        file::File,
        link::{Link, MARK},
    },
    model::{Character, Document},
    ui::prelude::*,
};

/// The longest message that Discord takes.
const CHAT_LIMIT: usize = 2_000;

pub fn address(link: &Link) -> String {
    [&page::address(), MARK, &link.token()].concat()
}

/// What a link's QR code holds.
#[derive(PartialEq)]
pub struct QrAddress {
    pub address: String,
    /// What was left out to make it fit, in words.
    pub left_out: Option<&'static str>,
}

impl QrAddress {
    /// The fullest form of `link` that fits a code. If none does, the whole of it.
    pub fn of(link: &Link) -> Self {
        Self::fitted(link, address(link))
    }

    fn fitted(link: &Link, whole_address: String) -> Self {
        if !fits_in_qr_code(&whole_address) {
            for (shortened, left_out) in link.shortenings() {
                let address = address(&shortened);
                if fits_in_qr_code(&address) {
                    return Self { address, left_out: Some(left_out) };
                }
            }
        }
        Self { address: whole_address, left_out: None }
    }
}

#[component]
pub fn ShareCharacter(open: RwSignal<bool>, character: Memo<Arc<Character>>) -> impl IntoView {
    view! {
        <Dialog open title=move || format!("Share {}", character.read().title())>
            <CharacterLink character />
        </Dialog>
    }
}

#[component]
fn CharacterLink(character: Memo<Arc<Character>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let exporter = expect_context::<Exporter>();
    let with_notes = RwSignal::new(false);
    let shared = move || {
        if with_notes.get() { character.get() } else { Arc::new(character.read().without_notes()) }
    };
    let holds = move || {
        let notes = if with_notes.get() { "your notes too" } else { "no notes" };
        let portrait =
            character.read().portrait.as_ref().map_or("", |_| " Only the file has the portrait.");
        format!(
            "Anyone with the link or the file sees this sheet as it is now, with {notes}. It holds no rolls or failed attempts.{portrait}"
        )
    };
    let save = move || {
        exporter.download(shared().title(), &File::from(Document::Character(shared())).write())
    };
    // The app can't tell whether a code on screen is scanned, so showing it counts as sharing.
    Effect::new(move || {
        let digest = Document::Character(character.get()).build_digest();
        play.set_up(|setup| setup.shared = Some(digest));
    });
    view! {
        <Checkbox
            text="Include my notes"
            checked=with_notes
            on_change=move |on| with_notes.set(on)
        />
        <SharedLink link=move || Link::Character(shared()) holds>
            <Button icon=lucide::LuDownload on_press=save>
                "Save as a file"
            </Button>
        </SharedLink>
    }
}

/// `children` are more ways to send it.
#[component]
pub fn SharedLink(
    #[prop(into)] link: Signal<Link>,
    /// Says what the link gives away.
    #[prop(into)]
    holds: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let exporter = expect_context::<Exporter>();
    let address = Memo::new(move |_| address(&link.read()));
    let code = Memo::new(move |_| QrAddress::fitted(&link.read(), address.get()));
    view! {
        <For each=move || [code.read().address.clone()] key=String::clone let:address>
            <QrCode
                address
                too_large="This is too large for a QR code. The link still holds all of it."
            />
        </For>
        <IfSome value=move || code.read().left_out let:left_out>
            <Note text=move || {
                format!(
                    "To stay easy to scan, the code leaves out {}. The link has the rest.",
                    left_out.get(),
                )
            } />
        </IfSome>
        <div class="field">
            <label for="link">"Link"</label>
            <input
                id="link"
                readonly
                prop:value=address
                on:focus:target=|event| event.target().select()
            />
        </div>
        <div class="actions">
            <Button
                class="button primary"
                icon=lucide::LuCopy
                on_press=move || exporter.copy(&address.get())
            >
                "Copy"
            </Button>
            <Show when=clipboard::can_share>
                <Button
                    icon=lucide::LuShare
                    on_press=move || clipboard::share(&link.get().title(), &address.get())
                >
                    "Send with an app"
                </Button>
            </Show>
            {children.map(|children| children())}
        </div>
        <p class="hint">{holds}</p>
        <Show when=move || { address.read().len() > CHAT_LIMIT }>
            <Note text="Some chat apps cut a link this long. A file is safer." />
        </Show>
        <Show when=device::is_localhost>
            <Note text="This page is on localhost, so other devices can't open the link. They can paste it into their own Skillwright, or you can host the page or run “scripts/serve --lan”." />
        </Show>
    }
}

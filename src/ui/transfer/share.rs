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

/// The fullest address that fits a QR code, and what it leaves out of `link`.
pub fn code_address(link: &Link) -> (String, Option<&'static str>) {
    fitted_address(link, address(link))
}

fn fitted_address(link: &Link, whole: String) -> (String, Option<&'static str>) {
    if fits_a_code(&whole) {
        return (whole, None);
    }
    let mut shorter =
        link.shortenings().into_iter().map(|(link, left_out)| (address(&link), Some(left_out)));
    shorter.find(|(address, _)| fits_a_code(address)).unwrap_or((whole, None))
}

#[component]
pub fn ShareCharacter(open: RwSignal<bool>, character: Memo<Arc<Character>>) -> impl IntoView {
    view! {
        <Dialog open title=move || format!("Share {}", character.read().title())>
            <SharedSheet character />
        </Dialog>
    }
}

#[component]
fn SharedSheet(character: Memo<Arc<Character>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let exporter = expect_context::<Exporter>();
    let with_notes = RwSignal::new(false);
    let shared = move || {
        if with_notes.get() { character.get() } else { Arc::new(character.read().without_notes()) }
    };
    let holds = move || {
        let notes = if with_notes.get() { "your notes too" } else { "no notes" };
        format!(
            "Anyone with the link or the file sees this sheet as it is now, with {notes}. It holds no rolls or failed attempts."
        )
    };
    let save = move || {
        exporter.download(shared().title(), &File::from(Document::Character(shared())).write())
    };
    // A code on screen may be scanned unseen, so showing it counts as sharing.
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
    let code = Memo::new(move |_| fitted_address(&link.read(), address.get()));
    view! {
        <For each=move || [code.get().0] key=String::clone let:address>
            <QrCode
                address
                too_large="This is too large for a QR code. The link still holds all of it."
            />
        </For>
        <Show when=move || code.get().1.is_some()>
            <Note text=move || {
                format!(
                    "To stay easy to scan, the code leaves out {}. The link has the rest.",
                    code.get().1.unwrap_or_default(),
                )
            } />
        </Show>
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
        <Show when=move || address.read().len().gt(&CHAT_LIMIT)>
            <Note text="Some chat apps cut a link this long. A file is safer." />
        </Show>
        <Show when=device::is_localhost>
            <Note text="This page is on localhost, so other devices can't open the link. They can paste it into their own Skillwright, or you can host the page or run “scripts/serve --lan”." />
        </Show>
    }
}

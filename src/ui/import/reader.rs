//! Reads what the import form was offered, and shows its preview.

use super::{Intake, PreviewDialog, Previewed, form::Offered};
use crate::{
    browser::files,
    format::{
        file::File,
        paste::{Broken, Pasted},
    },
    library::Destination,
    ui::prelude::*,
};
use leptos::task::spawn_local;

#[component]
pub fn ImportReader(intake: Intake) -> impl IntoView {
    let Intake { destination, offered, on_imported } = intake;
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let previewed = RwSignal::new(None);
    let fail = move |cause: String| messages.fail(format!("Nothing was imported. {cause}"));
    let preview = move |pasted: Pasted| {
        // Reading files takes a while, and the screen may have gone meanwhile.
        let Some(destination) = destination.try_get_value() else { return };
        // A lone link opens as if it had been followed.
        if matches!(destination, Destination::Library)
            && let [link] = &pasted.links[..]
            && pasted.files.is_empty()
            && pasted.broken.is_empty()
        {
            return router.go(Route::Link(link.token()));
        }
        let (file, other_links) = pasted.file_and_links();
        let broken = pasted.broken.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        if let Err(cause) = file.check_counts() {
            fail(cause.to_string());
        } else if file == File::default() && other_links.is_empty() {
            fail(or(&broken, "There is no character or table in that.").to_owned());
        } else if let Some(import) =
            store.request(|library| library.preview(&destination, Arc::new(file)))
        {
            previewed.set(Some(Previewed { import, other_links, broken }));
        }
    };
    let read = move |offered| match offered {
        Offered::Scanned(pasted) => preview(pasted),
        Offered::Files(picked) => spawn_local(async move { preview(read_all(&picked).await) }),
        Offered::Text(text) => match Pasted::read(&text) {
            Ok(pasted) => preview(pasted),
            Err(cause) => fail(cause.to_string()),
        },
    };
    Effect::new(move || {
        offered.track();
        if let Some(offered) = offered.try_update_untracked(Option::take).flatten() {
            untrack(|| read(offered));
        }
    });
    view! { <PreviewDialog previewed on_done=on_imported /> }
}

async fn read_all(picked: &[gloo_file::File]) -> Pasted {
    let mut all = Pasted::default();
    for file in picked {
        match files::read(file).await {
            Ok(read) => all.files.push(read),
            Err(error) => all.broken.push(Broken::File(file.name(), error)),
        }
    }
    all
}

//! Reading a link from a QR code, by the camera or from a picture.

use crate::{
    browser::{camera::Camera, files, photo::Photo},
    format::{ReadError, paste::Pasted},
    ui::prelude::*,
};
use gloo_timers::future::TimeoutFuture;
use leptos::{html, task::spawn_local};
use web_sys::{HtmlInputElement, HtmlVideoElement};

/// In milliseconds. It leaves the page time to draw between two tries.
const PAUSE_BETWEEN_FRAMES: u32 = 150;
const FOREIGN_CODE: &str = "That code holds no Skillwright link.";

#[component]
pub fn Scanner(on_scan: Callback<Pasted>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let camera = StoredValue::new_local(None::<Camera>);
    let problem = RwSignal::new(None::<String>);
    let hint = RwSignal::new("Hold the code in front of the camera.");
    // The dialog may close at each await, and `camera` then goes with it.
    let watch = move |video: HtmlVideoElement| async move {
        match Camera::open(video).await {
            Ok(opened) => _ = camera.try_set_value(Some(opened)),
            Err(error) => {
                _ = problem.try_set(Some(error.to_string()));
                return;
            }
        }
        while let Some(frame) = camera.try_with_value(|camera| camera.as_ref()?.frame()) {
            match frame.as_ref().and_then(links_in) {
                Some(Ok(pasted)) => return on_scan.run(pasted),
                Some(Err(_)) => hint.set(FOREIGN_CODE),
                None => {}
            }
            TimeoutFuture::new(PAUSE_BETWEEN_FRAMES).await;
        }
    };
    let video = NodeRef::<html::Video>::new();
    video.on_load(move |video| spawn_local(watch(video)));
    let read_picture = move |input: HtmlInputElement| {
        let Some(file) = files::picked(&input).pop() else { return };
        spawn_local(async move {
            match Photo::open(&file).await.map(|photo| links_in(&photo)) {
                Ok(Some(Ok(pasted))) => _ = on_scan.try_run(pasted),
                Ok(Some(Err(_))) => messages.fail(FOREIGN_CODE),
                Ok(None) => messages.fail(
                    "No code can be read in that picture. Take it closer, with the whole code in view.",
                ),
                Err(error) => messages.fail(error),
            }
        });
    };
    view! {
        <video
            node_ref=video
            class="camera"
            aria-label="The camera's view"
            hidden=move || problem.read().is_some()
            autoplay
            playsinline
            muted
        ></video>
        <IfSome
            value=move || problem.get()
            fallback=move || view! { <p role="status">{hint}</p> }
            let:text
        >
            <Note tone="bad" role="alert" text />
        </IfSome>
        <label class="button file">
            <Icon icon=lucide::LuImage />
            "Read a picture of a code"
            <input
                type="file"
                accept="image/*"
                on:change:target=move |event| read_picture(event.target())
            />
        </label>
    }
}

/// `None` if it shows no code.
fn links_in(photo: &Photo) -> Option<Result<Pasted, ReadError>> {
    let codes = photo.qr_codes();
    (!codes.is_empty()).then(|| Pasted::read(&codes.join("\n")))
}

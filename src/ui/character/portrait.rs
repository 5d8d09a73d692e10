//! Choosing a photo, and the square of it that becomes the portrait.

use super::OpenCharacter;
use crate::{
    browser::{files, photo::Photo},
    model::{
        crop::{Crop, MOST_ZOOM},
        portrait::{self, PhotoError},
    },
    ui::prelude::*,
};
use leptos::{html, task::spawn_local};
use std::ops::RangeInclusive;
use web_sys::{Element, HtmlInputElement, PointerEvent};

#[component]
pub fn PortraitButtons() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let messages = expect_context::<Messages>();
    let has_portrait = Memo::new(move |_| open.character.read().portrait.is_some());
    let photo = RwSignal::new_local(None::<Photo>);
    let read_file = move |input: HtmlInputElement| {
        let Some(file) = files::picked(&input).into_iter().next() else { return };
        spawn_local(async move {
            match Photo::open(&file).await {
                // Decoding takes a while, and the screen may have gone meanwhile.
                Ok(opened) => _ = photo.try_set(Some(opened)),
                Err(error) => messages.fail(error),
            }
        });
    };
    let remove = move || open.remove("the portrait", |character| character.portrait = None);
    view! {
        <div class="actions">
            <label class="button file">
                <Icon icon=lucide::LuImagePlus />
                {move || if has_portrait.get() { "Change the portrait" } else { "Add a portrait" }}
                <input
                    type="file"
                    accept="image/*"
                    on:change:target=move |event| read_file(event.target())
                />
            </label>
            <Show when=has_portrait>
                <IconButton icon=lucide::LuTrash2 label="Remove the portrait" on_press=remove />
            </Show>
        </div>
        <Show when=move || photo.read().is_some()>
            <Modal title="Crop the portrait" on_close=move || photo.set(None)>
                <Cropper photo />
            </Modal>
        </Show>
    }
}

#[component]
fn Cropper(photo: RwSignal<Option<Photo>, LocalStorage>) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let messages = expect_context::<Messages>();
    let crop = RwSignal::new(Crop::default());
    let canvas = NodeRef::<html::Canvas>::new();
    Effect::new(move || {
        if let Some((photo, canvas)) = photo.get().zip(canvas.get()) {
            photo.draw(crop.get(), &canvas);
        }
    });

    // Where the pointer was last, while it is down.
    let pointer = StoredValue::new(None::<[i32; 2]>);
    let start_drag = move |event: PointerEvent| {
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        pointer.set_value(Some([event.client_x(), event.client_y()]));
    };
    let drag = move |event: PointerEvent| {
        let Some(([x, y], photo)) = pointer.get_value().zip(photo.get()) else { return };
        let side = f64::from(event_target::<Element>(&event).client_width().max(1));
        let by =
            [event.client_x() - x, event.client_y() - y].map(|pixels| f64::from(pixels) / side);
        crop.update(|crop| *crop = crop.dragged(by, photo.size()));
        pointer.set_value(Some([event.client_x(), event.client_y()]));
    };
    let save = move || match photo.get().and_then(|photo| photo.portrait(crop.get())) {
        Some(portrait) => {
            photo.set(None);
            open.edit("the portrait", |character| character.portrait = Some(portrait));
        }
        None => messages.fail(PhotoError::Unreadable),
    };
    view! {
        <canvas
            class="crop"
            node_ref=canvas
            width=portrait::SIDE
            height=portrait::SIDE
            role="img"
            aria-label="The portrait as it will be"
            on:pointerdown=start_drag
            on:pointermove=drag
            on:lostpointercapture=move |_| pointer.set_value(None)
        ></canvas>
        <Slider label="Zoom" range=1.0..=MOST_ZOOM crop part=|crop| &mut crop.zoom />
        <Slider label="Left or right" range=0.0..=1.0 crop part=|crop| &mut crop.across />
        <Slider label="Up or down" range=0.0..=1.0 crop part=|crop| &mut crop.down />
        <p class="hint">
            "We keep only this small picture, not where or when it was taken. Files and live tables include it. Links don't."
        </p>
        <div class="actions pinned">
            <Button class="button primary" on_press=save>
                "Use this portrait"
            </Button>
        </div>
    }
}

#[component]
fn Slider(
    label: &'static str,
    range: RangeInclusive<f64>,
    crop: RwSignal<Crop>,
    part: fn(&mut Crop) -> &mut f64,
) -> impl IntoView {
    view! {
        <label class="slider">
            {label}
            <input
                type="range"
                min=*range.start()
                max=*range.end()
                step="0.01"
                prop:value=move || *part(&mut crop.get())
                on:input:target=move |event| {
                    *part(&mut crop.write()) = event.target().value_as_number();
                }
            />
        </label>
    }
}

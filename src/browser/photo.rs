//! A photo, to cut a portrait from or to read a code in. Only its pixels pass through the canvas, so
//! the place, the date and the camera stay behind.

use crate::{
    format::qr,
    model::{
        crop::{Crop, Square},
        portrait::{self, PhotoError, Portrait},
    },
};
use gloo_file::futures::read_as_bytes;
use js_sys::Reflect;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, ImageBitmap};

/// A photo is shrunk to this once, so that moving the crop stays quick.
const LONGEST_WORKING_SIDE: f64 = 1_280.0;

/// JPEG qualities, of which the first that is small enough is used.
const QUALITIES: [f64; 8] = [0.85, 0.75, 0.65, 0.5, 0.35, 0.2, 0.1, 0.02];

#[derive(Clone)]
pub struct Photo(HtmlCanvasElement);

impl Photo {
    pub async fn open(file: &gloo_file::File) -> Result<Self, PhotoError> {
        portrait::check_photo_bytes(file.size())?;
        portrait::check_photo_pixels(
            &read_as_bytes(file).await.map_err(|_| PhotoError::Unreadable)?,
        )?;
        let bitmap = decode(file).await.ok_or(PhotoError::Unreadable)?;
        let photo = shrunk(&bitmap);
        bitmap.close();
        photo.map(Self).ok_or(PhotoError::Unreadable)
    }

    /// The frame that `video` shows, if it has one.
    pub fn of_video(video: &HtmlVideoElement) -> Option<Self> {
        let (width, height) = (video.video_width(), video.video_height());
        let canvas = new_canvas(width, height).filter(|_| width > 0)?;
        context_of(&canvas)?.draw_image_with_html_video_element(video, 0.0, 0.0).ok()?;
        Some(Self(canvas))
    }

    pub fn qr_codes(&self) -> Vec<String> {
        let [width, height] = self.size();
        let pixels =
            context_of(&self.0).and_then(|it| it.get_image_data(0.0, 0.0, width, height).ok());
        pixels.map_or_else(Vec::new, |pixels| qr::read_codes(&pixels.data(), width as usize))
    }

    /// Its width and its height.
    pub fn size(&self) -> [f64; 2] {
        [self.0.width().into(), self.0.height().into()]
    }

    /// Fills a square `canvas` with the part that `crop` chooses.
    pub fn draw(&self, crop: Crop, canvas: &HtmlCanvasElement) -> Option<()> {
        let Square { left, top, side } = crop.square(self.size());
        let full = f64::from(canvas.width());
        context_of(canvas)?
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.0, left, top, side, side, 0.0, 0.0, full, full,
            )
            .ok()
    }

    pub fn portrait(&self, crop: Crop) -> Option<Portrait> {
        let canvas = new_canvas(portrait::SIDE, portrait::SIDE)?;
        self.draw(crop, &canvas)?;
        QUALITIES.into_iter().find_map(|quality| {
            let url =
                canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &quality.into());
            Portrait::from_data_url(&url.ok()?).ok()
        })
    }
}

/// The browser turns the picture upright, as the camera noted.
async fn decode(file: &gloo_file::File) -> Option<ImageBitmap> {
    let decoding = window().create_image_bitmap_with_blob(file.as_ref()).ok()?;
    JsFuture::from(decoding).await.ok()?.dyn_into().ok()
}

fn shrunk(bitmap: &ImageBitmap) -> Option<HtmlCanvasElement> {
    let (width, height) = (f64::from(bitmap.width()), f64::from(bitmap.height()));
    let scale = (LONGEST_WORKING_SIDE / width.max(height)).min(1.0);
    let (width, height) = ((width * scale).ceil(), (height * scale).ceil());
    let canvas = new_canvas(width as u32, height as u32)?;
    let context = context_of(&canvas)?;
    // A JPEG has no transparency, and would show black there.
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, width, height);
    context.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, 0.0, 0.0, width, height).ok()?;
    Some(canvas)
}

fn new_canvas(width: u32, height: u32) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas)
}

fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    let context = canvas.get_context("2d").ok()??;
    // web-sys has no setter for this. Without it, shrinking leaves jagged edges.
    _ = Reflect::set(&context, &"imageSmoothingQuality".into(), &"medium".into());
    Some(context.unchecked_into())
}

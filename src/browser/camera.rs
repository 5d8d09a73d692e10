//! The camera, for scanning a code.

use super::{call_method, navigator_property, photo::Photo};
use js_sys::JSON;
use wasm_bindgen::JsCast;
use web_sys::{HtmlVideoElement, MediaStream, MediaStreamTrack};

/// The back camera where there is one, fine enough for the densest code that we show.
const WANTED: &str = r#"{"video":{"facingMode":"environment","width":1280,"height":720}}"#;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CameraError {
    #[error(
        "This browser gives no camera to a page on this address. Read a picture of the code instead."
    )]
    Unsupported,
    #[error(
        "The camera is not allowed, or there is none. Allow it for this page, or read a picture of the code."
    )]
    Refused,
}

/// Dropping it turns the camera off.
pub struct Camera {
    stream: MediaStream,
    video: HtmlVideoElement,
}

impl Camera {
    /// Asks for the camera, and shows it in `video`.
    pub async fn open(video: HtmlVideoElement) -> Result<Self, CameraError> {
        let wanted = JSON::parse(WANTED).unwrap_or_default();
        let asking = call_method(navigator_property("mediaDevices"), "getUserMedia", &[wanted]);
        let stream =
            asking.ok_or(CameraError::Unsupported)?.await.map_err(|_| CameraError::Refused)?;
        let stream: MediaStream = stream.unchecked_into();
        // Browsers play only a muted video by themselves, and the attribute doesn't mute one that a script made.
        video.set_muted(true);
        video.set_src_object(Some(&stream));
        Ok(Self { stream, video })
    }

    /// `None` until the first has arrived.
    pub fn frame(&self) -> Option<Photo> {
        Photo::of_video(&self.video)
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        for track in self.stream.get_tracks() {
            track.unchecked_into::<MediaStreamTrack>().stop();
        }
    }
}

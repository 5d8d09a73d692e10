//! A character's picture, and the checks on the photo that it is cut from.

use base64::{Engine, engine::general_purpose::STANDARD};
use imagesize::{ImageSize, ImageType};
use serde::Serialize;
use std::sync::Arc;

const DATA_URL_START: &str = "data:image/jpeg;base64,";

/// The width and height of the portraits that the app makes, in pixels.
pub const SIDE: u32 = 256;
pub const MOST_BYTES: usize = 12_000;
/// A small file can claim a size that would take gigabytes to show.
const LONGEST_SIDE: usize = 1_024;

const MOST_PHOTO_MEGABYTES: u64 = 30;
const MOST_PHOTO_MEGAPIXELS: u64 = 64;

/// A small JPEG, as a `data:` URL. Nothing else can be one, so showing it never fetches anything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Portrait(Arc<str>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PortraitError {
    #[error("A portrait must be a JPEG, written as “{DATA_URL_START}…”.")]
    NotJpeg,
    #[error("A portrait can have at most 12 kB, and {LONGEST_SIDE} pixels on a side.")]
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhotoError {
    #[error("That file is not a picture that this browser can read. Try a JPEG or a PNG.")]
    Unreadable,
    #[error("That file is over {MOST_PHOTO_MEGABYTES} MB. Choose a smaller picture.")]
    TooManyBytes,
    #[error("That picture is over {MOST_PHOTO_MEGAPIXELS} megapixels. Choose a smaller one.")]
    TooManyPixels,
}

impl Portrait {
    pub fn from_data_url(url: &str) -> Result<Self, PortraitError> {
        let encoded = url.strip_prefix(DATA_URL_START).ok_or(PortraitError::NotJpeg)?;
        if encoded.len() > MOST_BYTES.div_ceil(3) * 4 {
            return Err(PortraitError::TooLarge);
        }
        let bytes = STANDARD.decode(encoded).map_err(|_| PortraitError::NotJpeg)?;
        match (imagesize::image_type(&bytes), imagesize::blob_size(&bytes)) {
            (Ok(ImageType::Jpeg), Ok(ImageSize { width, height })) => {
                if width.max(height) > LONGEST_SIDE {
                    return Err(PortraitError::TooLarge);
                }
                Ok(Self(url.into()))
            }
            _ => Err(PortraitError::NotJpeg),
        }
    }

    pub fn data_url(&self) -> &str {
        &self.0
    }
}

/// Refuses a huge file before any of it is read.
pub fn check_photo_bytes(size: u64) -> Result<(), PhotoError> {
    if size > MOST_PHOTO_MEGABYTES * 1_000_000 { Err(PhotoError::TooManyBytes) } else { Ok(()) }
}

/// Refuses a huge picture by its header, before the browser is asked to decode it.
pub fn check_photo_pixels(bytes: &[u8]) -> Result<(), PhotoError> {
    let size = imagesize::blob_size(bytes).map_err(|_| PhotoError::Unreadable)?;
    let pixels = (size.width as u64).saturating_mul(size.height as u64);
    if pixels > MOST_PHOTO_MEGAPIXELS * 1_000_000 { Err(PhotoError::TooManyPixels) } else { Ok(()) }
}

//! The Atomic sheet of the character that the screen shows.

use crate::{rules::atomic::Sheet, ui::character};

pub type OpenSheet = character::OpenSheet<Sheet>;

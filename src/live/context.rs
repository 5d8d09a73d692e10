//! What a side has to hand while it takes its turn.

use super::{Moment, News, Post};
use crate::library::Library;

/// What a side has to hand while it takes its turn.
pub(super) struct Desk<'a> {
    pub library: &'a mut Library,
    pub post: &'a mut Post,
    pub news: &'a mut Vec<News>,
    pub now: Moment,
}

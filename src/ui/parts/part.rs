//! One part of the wasm, and how far its loading has come.

use leptos::{prelude::*, task::spawn_local, wasm_split::SplitLoaderError};
use std::pin::Pin;

type Load<T> = fn() -> Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;

/// Of a load that someone waits for. One in the background shows nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Idle,
    Loading,
    Failed,
    /// It has failed, and the user has gone on without it.
    GivenUp,
}

/// `T` holds the part's entry points.
#[derive(Clone, Copy)]
pub struct Part<T: 'static> {
    load: Load<T>,
    loaded: RwSignal<Option<T>>,
    pub(super) progress: RwSignal<Progress>,
}

impl<T: Copy + Send + Sync> Part<T> {
    pub(super) fn new(load: Load<T>) -> Self {
        Self { load, loaded: RwSignal::new(None), progress: RwSignal::new(Progress::Idle) }
    }

    pub fn get(self) -> Option<T> {
        self.loaded.get()
    }

    /// As `get`, but it starts loading a part that is missing. The calling view or effect runs again
    /// when the part arrives, or when the user retries.
    pub fn require(self) -> Option<T> {
        let loaded = self.get();
        if loaded.is_none() && self.progress.get() == Progress::Idle {
            self.progress.set(Progress::Loading);
            spawn_local(async move {
                self.preload().await;
                let has_failed = self.loaded.read_untracked().is_none();
                self.progress.set(if has_failed { Progress::Failed } else { Progress::Idle });
            });
        }
        loaded
    }

    pub fn has_failed(self) -> bool {
        matches!(self.progress.get(), Progress::Failed | Progress::GivenUp)
    }

    pub fn is_given_up(self) -> bool {
        self.progress.get() == Progress::GivenUp
    }

    pub(super) async fn preload(self) {
        let Ok(entry_points) = (self.load)().await else { return };
        // A second load must not rebuild the views that use the first.
        if self.loaded.read_untracked().is_none() {
            self.loaded.set(Some(entry_points));
            self.progress.set(Progress::Idle);
        }
    }
}

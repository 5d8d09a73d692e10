//! A release's wasm is split, so that the start page does not wait for all of it. Each part is the
//! code that only its entry points reach. A debug build is not split, and has every part at once.

mod entry_points;
mod notice;
mod part;

pub use entry_points::{LivePart, PagesPart, SheetPart, TablePart, ToolsPart};
pub use notice::PartsNotice;
pub use part::Part;

use super::{
    route::{Page, Route},
    store::Store,
};
use crate::{browser::page, play::Place};
use leptos::prelude::*;
use part::Progress;

#[derive(Clone, Copy)]
pub struct Parts {
    pub sheet: Part<SheetPart>,
    pub pages: Part<PagesPart>,
    pub table: Part<TablePart>,
    pub live: Part<LivePart>,
    pub tools: Part<ToolsPart>,
    store: Store,
}

impl Parts {
    pub fn new(store: Store) -> Self {
        Self {
            sheet: Part::new(|| Box::pin(entry_points::sheet())),
            pages: Part::new(|| Box::pin(entry_points::pages())),
            table: Part::new(|| Box::pin(entry_points::table())),
            live: Part::new(|| Box::pin(entry_points::live())),
            tools: Part::new(|| Box::pin(entry_points::tools())),
            store,
        }
    }

    /// Whether the screen of `route` can be shown. It asks for the parts that are missing.
    /// boot.js makes the same choice, to start their download before this code has arrived.
    pub fn are_ready_for(self, route: &Route) -> bool {
        let own_parts = match route {
            Route::Start | Route::Tables | Route::Unknown => true,
            Route::New(_) => self.pages.require().is_some(),
            Route::Example | Route::Character(_, Page::Skills) => self.sheet.require().is_some(),
            Route::Character(..) => self.pages.require().zip(self.sheet.require()).is_some(),
            Route::Table(..) | Route::PrepItem(..) => self.table.require().is_some(),
            Route::Rules(..) | Route::Backup | Route::Link(_) => self.tools.require().is_some(),
        };
        let has_live_table = |place| self.store.peek(|library| library.live(&place).is_some());
        let shows_connection = match route {
            Route::Character(id, _) => has_live_table(Place::Sheet(id.clone())),
            Route::Table(id, _) | Route::PrepItem(id, _) => {
                has_live_table(Place::Table(id.clone()))
            }
            _ => false,
        };
        // A table can be played without its connection.
        (!shows_connection || self.live.require().is_some() || self.live.has_failed()) && own_parts
    }

    /// One after another, so that the likeliest to be needed has the network to itself.
    pub async fn load_in_background(self) {
        self.sheet.preload().await;
        self.pages.preload().await;
        self.tools.preload().await;
        self.live.preload().await;
        self.table.preload().await;
        // boot.js then lets the service worker keep the same files.
        page::set_root_attribute("data-parts", "fetched");
    }

    fn progress(self) -> [RwSignal<Progress>; 5] {
        let Self { sheet, pages, table, live, tools, .. } = self;
        [sheet.progress, pages.progress, table.progress, live.progress, tools.progress]
    }

    fn is_any(self, progress: Progress) -> bool {
        self.progress().iter().any(|it| it.get() == progress)
    }

    /// Whatever still waits for a part that failed then asks for it again.
    pub fn retry(self) {
        self.change_progress(Progress::Failed, Progress::Idle);
        self.change_progress(Progress::GivenUp, Progress::Idle);
    }

    fn give_up(self) {
        self.change_progress(Progress::Failed, Progress::GivenUp);
    }

    fn change_progress(self, from: Progress, to: Progress) {
        for progress in self.progress() {
            if progress.get_untracked() == from {
                progress.set(to);
            }
        }
    }
}

//! Which edits a copy of a record holds. Each part of the record names the edit that made it, and
//! the copy lists the edits that it has seen. `merge` compares two copies by these.

mod history;
mod part_id;
mod part_version;
mod pool_history;
mod quantity_history;
mod record;
mod version_vector;

pub use history::{History, HistoryKind, WholeVersions};
pub use part_id::{PartId, PartKind, Scope, Section};
pub use part_version::{PartEdit, PartVersion, Reversal};
pub use pool_history::{Dispute, Intent, PoolHistory, PoolMerge};
pub use record::Versions;
pub use version_vector::{Dot, VersionOrder, VersionVector};

//! The three things that each device of a sync says, as one line of JSON each.

use super::table_keys::HostedTable;
use crate::{
    format::{
        file::File,
        json::Json,
        read::{
            self, Fields, Read, object,
            pair::{by_key, fingerprints},
            value,
        },
    },
    library::{Fingerprints, Inventory},
    model::{digest::compact, limits, live::Live},
    rules::names::named,
};
use serde::Serialize;

named! { SyncProblem { Full, PastLimit, Unreadable } }

/// What one device could not take of the other's changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LeftOut {
    pub cause: SyncProblem,
    /// Those of characters and tables.
    pub titles: Vec<String>,
    /// Rolls and failed attempts.
    pub rolls: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Holds {
        #[serde(flatten)]
        inventory: Inventory,
        hosted: Vec<HostedTable>,
    },
    Changes {
        file: File,
        /// Live tables, with their keys.
        live: Vec<Live>,
    },
    /// What came of the other device's changes.
    Merged { deleted: Fingerprints, left: Option<LeftOut> },
}

impl Step {
    pub fn write(&self) -> String {
        compact(self)
    }

    pub fn read(line: &str) -> Read<Self> {
        let mut json = Json::parse(line)?;
        // A file's reader migrates it in place, and so takes it whole.
        let file = json.field("changes").and_then(|changes| changes.field("file"));
        let file = file.map(|file| File::from_json(std::mem::replace(file, Json::Null)));
        let file = file.transpose()?.unwrap_or_default();
        file.check_counts()?;
        object(&json, |f| {
            let steps = [
                f.object("holds", holds)?,
                f.object("changes", live_tables)?.map(|live| Self::Changes { file, live }),
                f.object("merged", merged)?,
            ];
            steps.into_iter().flatten().next().ok_or_else(|| f.missing("holds"))
        })
    }
}

fn holds(f: &mut Fields) -> Read<Step> {
    let revisions = |json: &Json| by_key(json, &value::time);
    Ok(Step::Holds {
        inventory: Inventory {
            documents: f.need("documents", &fingerprints)?,
            log: f.need("log", &revisions)?,
        },
        hosted: f.objects("hosted", limits::RECORDS, HostedTable::read)?,
    })
}

fn live_tables(f: &mut Fields) -> Read<Vec<Live>> {
    f.raw("file")?;
    f.objects("live", limits::RECORDS, read::live::live)
}

fn merged(f: &mut Fields) -> Read<Step> {
    let left_out = |f: &mut Fields| {
        Ok(LeftOut {
            cause: f.need("cause", &value::choice)?,
            titles: f.names("titles", limits::STORED)?,
            rolls: f.count("rolls")? as usize,
        })
    };
    Ok(Step::Merged {
        deleted: f.need("deleted", &fingerprints)?,
        left: f.object("left", left_out)?,
    })
}

//! What anyone who holds a table's invitation can read and write. None of it is trusted or secret.

use super::message::{MessageError, read_versioned};
use crate::{
    format::read::{Fields, Read, access::public_key},
    model::{digest::compact, limits, live::PublicKey},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    /// The GM's device has connected, or has been asked for its key.
    HostOnline {
        key: PublicKey,
        /// When it took up the table, encrypted for the GM's other devices alone.
        started: String,
    },
    /// Asks for [`Notice::HostOnline`].
    WhoHosts {},
    /// A relay says this for a device whose connection to it has ended.
    Gone(PublicKey),
}

impl Notice {
    pub fn write(&self) -> String {
        #[derive(Serialize)]
        struct Written<'a> {
            version: i32,
            #[serde(flatten)]
            notice: &'a Notice,
        }
        compact(&Written { version: limits::LIVE_VERSION, notice: self })
    }

    pub fn read(bytes: &[u8]) -> Result<Self, MessageError> {
        read_versioned(bytes, notice)
    }
}

fn notice(f: &mut Fields) -> Read<Notice> {
    f.count("version")?;
    let host_online = |f: &mut Fields| {
        Ok(Notice::HostOnline { key: f.need("key", &public_key)?, started: f.label("started")? })
    };
    let notices = [
        f.object("hostOnline", host_online)?,
        f.object("whoHosts", |_| Ok(Notice::WhoHosts {}))?,
        f.get("gone", &public_key)?.map(Notice::Gone),
    ];
    notices.into_iter().flatten().next().ok_or_else(|| f.missing("gone"))
}

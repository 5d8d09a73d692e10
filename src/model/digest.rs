//! Short fingerprints of values, which show whether two are the same.

use serde::Serialize;

/// `value` as JSON with no spaces.
pub fn compact(value: &impl Serialize) -> String {
    // Our types have only text keys and no failing fields.
    serde_json::to_string(value).unwrap_or_default()
}

pub fn crc(bytes: &[u8]) -> String {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(bytes))
}

/// Eight hex digits that change with `value`. They catch accidents, but not tampering.
pub fn digest(value: &impl Serialize) -> String {
    crc(compact(value).as_bytes())
}

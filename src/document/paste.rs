//! Links and files found in pasted text, such as a stretch of chat.

use super::{
    Record,
    file::File,
    json::Json,
    limits,
    link::{Link, MARK},
};

#[derive(Debug, Default)]
pub struct Pasted {
    pub links: Vec<Link>,
    pub files: Vec<File>,
}

impl Pasted {
    /// Reads everything in `text`, or nothing if any part of it is faulty.
    pub fn read(text: &str) -> Result<Self, String> {
        File::check_size(text.len())?;
        let mut found = Self::default();
        let mut rest = text;
        while let Some(start) = rest.find(['#', '{']) {
            rest = &rest[start..];
            if let Some(token) = rest.strip_prefix(MARK) {
                let number = found.links.len() + 1;
                found
                    .links
                    .push(Link::read(token).map_err(|cause| format!("Link {number}: {cause}"))?);
            } else if rest
                .strip_prefix('{')
                .is_some_and(|inside| inside.trim_start().starts_with('"'))
            {
                let number = found.files.len() + 1;
                let place = |cause| format!("JSON block {number}: {cause}");
                let (json, after) = Json::parse_start(rest).map_err(place)?;
                found.files.push(File::from_json(&json).map_err(place)?);
                rest = after;
                continue;
            }
            if found.links.len() > limits::LIST {
                return Err(format!("Paste at most {} links at a time.", limits::LIST));
            }
            rest = &rest[1..];
        }
        if found.links.is_empty() && found.files.is_empty() {
            return Err(format!(
                "There is no Skillwright link or JSON in this text. A link has “{MARK}” in it."
            ));
        }
        Ok(found)
    }

    /// All the records as one file, and the links that hold something else.
    pub fn sorted(self) -> (File, Vec<Link>) {
        let (mut all, mut others) = (File::default(), Vec::new());
        for file in self.files {
            all.records.extend(file.records);
            all.unreadable.extend(file.unreadable);
        }
        for link in self.links {
            match link {
                Link::Character(character) => all.records.push(Record::Character(character)),
                other => others.push(other),
            }
        }
        (all, others)
    }
}

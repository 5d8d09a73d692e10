//! Links and files found in pasted text, such as a stretch of chat.

use super::{Cause, ReadError, file::File, json::Json, link::Link};
use crate::model::{Document, limits};
use percent_encoding::percent_decode_str;

/// What comes before a token. The "#" is left out, because mail scanners and redirects rewrite it.
const MARK: &str = "/link/";

/// How far into broken JSON we look for the name of our format.
const HEADING_CHARS: usize = 200;

/// A link or a file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Broken {
    #[error("Link {0}: {1}")]
    Link(usize, ReadError),
    #[error("JSON block {0}: {1}")]
    Json(usize, ReadError),
    #[error("{0}: {1}")]
    File(String, ReadError),
}

#[derive(Clone, Debug, Default)]
pub struct Pasted {
    pub links: Vec<Link>,
    pub files: Vec<File>,
    pub broken: Vec<Broken>,
}

impl Pasted {
    /// Takes every whole link and file in `text`, and notes those that are broken.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        File::check_size(text.len())?;
        let mut found = Self::default();
        let prose = found.take_files(&without_quote_marks(text))?;
        // A redirect inside a mail scanner's address is encoded twice.
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let decoded = decode(&decode(&prose));
        found.take_links(&decoded.replace("\\/", "/"))?;
        if found.count() == 0 { Err(Cause::NothingPasted.into()) } else { Ok(found) }
    }

    fn count(&self) -> usize {
        self.links.len() + self.files.len() + self.broken.len()
    }

    fn check_count(&self) -> Result<(), ReadError> {
        if self.count() > limits::LIST { Err(Cause::TooMuchPasted.into()) } else { Ok(()) }
    }

    /// Takes the files, and returns the text around them, other apps' JSON included.
    fn take_files(&mut self, text: &str) -> Result<String, ReadError> {
        let (mut prose, mut rest) = (String::new(), text);
        while let Some(start) = rest.find('{') {
            prose += &rest[..start];
            rest = &rest[start..];
            let opens_object = rest[1..].trim_start().starts_with('"');
            let (read, after) = match opens_object.then(|| Json::parse_start(rest)) {
                Some(Ok((json, after))) => (File::from_json(json), after),
                Some(Err(cause)) if claims_to_be_ours(rest) => (Err(cause.into()), &rest[1..]),
                _ => (Err(Cause::Foreign.into()), &rest[1..]),
            };
            match read {
                Ok(file) => self.files.push(file),
                Err(error) if *error.cause() == Cause::Foreign => {
                    prose += &rest[..rest.len() - after.len()]
                }
                Err(error) => self.broken.push(Broken::Json(self.count() + 1, error)),
            }
            self.check_count()?;
            rest = after;
        }
        Ok(prose + rest)
    }

    fn take_links(&mut self, text: &str) -> Result<(), ReadError> {
        let pieces: Vec<_> = text.split(MARK).collect();
        let is_ours = |pair: &&[&str]| pair[0].ends_with('#') || starts_like_token(pair[1]);
        let tokens: Vec<_> = pieces.windows(2).filter(is_ours).map(|pair| pair[1]).collect();
        // Chat apps may show each link twice: whole, and cut short as its label.
        if tokens.len() > 2 * limits::LIST {
            return Err(Cause::TooMuchPasted.into());
        }
        let read: Vec<_> = tokens.iter().map(|token| (*token, Link::read(token))).collect();
        let mut number = 0;
        for (token, link) in &read {
            let is_label = || {
                read.iter()
                    .any(|(whole, link)| link.is_ok() && whole.starts_with(label_prefix(token)))
            };
            match link {
                Ok(link) if self.links.contains(link) => continue,
                Ok(link) => self.links.push(link.clone()),
                Err(_) if is_label() => continue,
                Err(error) => self.broken.push(Broken::Link(number + 1, error.clone())),
            }
            number += 1;
        }
        self.check_count()
    }

    /// All the records as one file, and the links that hold something else.
    pub fn file_and_links(&self) -> (File, Vec<Link>) {
        let (mut all, mut others) = (File::default(), Vec::new());
        for file in &self.files {
            all.join(file.clone());
        }
        for link in &self.links {
            match link {
                Link::Character(character) => {
                    all.join(Document::Character(character.clone()).into())
                }
                other => others.push(other.clone()),
            }
        }
        (all, others)
    }
}

/// `text` without the marks that a reply puts before each line.
fn without_quote_marks(text: &str) -> String {
    text.lines().map(|line| line.trim_start_matches(['>', ' '])).collect::<Vec<_>>().join("\n")
}

fn claims_to_be_ours(json: &str) -> bool {
    let heading = json[1..].chars().take(HEADING_CHARS).take_while(|c| !"{}".contains(*c));
    heading.collect::<String>().to_lowercase().contains("\"skillwright\"")
}

/// Whether it starts with a version and a length.
fn starts_like_token(token: &str) -> bool {
    let is_number =
        |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    token.splitn(3, '.').take(2).filter(is_number).count() == 2
}

/// What a shortened label shows of its token.
fn label_prefix(token: &str) -> &str {
    let end = token.find(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c));
    let run = &token[..end.unwrap_or(token.len())];
    run.split("..").next().unwrap_or(run).trim_end_matches('.')
}

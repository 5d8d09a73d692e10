//! The one way in. It forgives letter case and spacing, enforces the limits, and names the cause
//! and the place of anything else.

mod arcade;
mod atomic;
mod fields;
mod play;
pub mod records;
pub mod value;

pub use fields::Fields;

/// Why a value was refused. Its place grows as the fault travels outward.
#[derive(Debug)]
pub struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: String,
    path: String,
    /// The name of the outermost named thing on the path.
    owner: String,
}

pub type Read<T> = Result<T, Fault>;

impl Fault {
    pub fn new(cause: String) -> Self {
        Self(Box::new(Details { cause, path: String::new(), owner: String::new() }))
    }

    fn within(mut self, step: &str) -> Self {
        let dot = if self.0.path.is_empty() || self.0.path.starts_with('[') { "" } else { "." };
        self.0.path = format!("{step}{dot}{}", self.0.path);
        self
    }
}

impl From<Fault> for String {
    fn from(fault: Fault) -> Self {
        let Details { cause, path, owner } = *fault.0;
        match (path.is_empty(), owner.is_empty()) {
            (true, _) => cause,
            (false, true) => format!("At {path}: {cause}"),
            (false, false) => format!("At {path}, in “{owner}”: {cause}"),
        }
    }
}

/// Refuses any version but ours. An older one would be migrated here.
pub fn version(version: i32) -> Read<()> {
    match version {
        super::VERSION => Ok(()),
        ..1 => Err(Fault::new(format!("There is no version {version}. The first is 1."))),
        _ => Err(Fault::new(format!(
            "It comes from a newer version of Skillwright (format {version}, and this one reads {}). Update the app, then try again.",
            super::VERSION
        ))),
    }
}

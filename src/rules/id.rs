//! Identities. Things refer to each other by these, and a name is only a label.
//!
//! A part of a sheet takes its id from its first name, and keeps it through every rename. So a
//! file that refers by name means the same thing, and two sheets agree on what "stealth" is.

use super::names::{NameError, check_distinct, letters};
use serde::{Serialize, Serializer, ser::SerializeStruct};
use std::{fmt, sync::Arc};

/// Leaves room in a name's length for the number that [`Id::fresh`] may add.
const MOST_LETTERS: usize = 70;

pub trait Id: Clone + PartialEq + Serialize + for<'a> From<&'a str> {
    fn as_str(&self) -> &str;

    /// The id of the first thing to be called `name`.
    ///
    /// ```
    /// # use skillwright::rules::id::{Id, SkillId};
    /// assert_eq!(SkillId::of_name("Blunt  Weapons").as_str(), "bluntweapons");
    /// ```
    fn of_name(name: &str) -> Self {
        match letters(name).take(MOST_LETTERS).collect::<String>().as_str() {
            "" => "unnamed".into(),
            letters => letters.into(),
        }
    }

    /// An id for something new that is called `name`.
    fn fresh(name: &str, taken: impl Fn(&Self) -> bool) -> Self {
        let stem = Self::of_name(name);
        let (mut id, mut number) = (stem.clone(), 1);
        while taken(&id) {
            number += 1;
            id = format!("{}-{number}", stem.as_str()).as_str().into();
        }
        id
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident),+ $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub struct $id(Arc<str>);

        impl From<&str> for $id {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl Id for $id {
            fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    )+};
}

ids! {
    AttributeId,
    SkillId,
    WeaponId,
    BonusId,
    PowerId,
    FeatId,
    DefenceId,
    KitItemId,
    CharacterId,
    TableId,
    ChallengeId,
    /// One occasion of a check. A challenge's step is a call that was prepared ahead.
    CallId,
    RollId,
    BinId,
    GiftId,
    /// A game session, or something that is prepared for one.
    PrepId,
    /// A player's device, as one live table knows it.
    DeviceId,
    /// One connection to a relay.
    ConnectionId,
    /// The author of an unbroken sequence of edits to a record, in a version vector.
    WriterId,
}

/// A reference that leaves its sheet or table, and so carries a name to show.
///
/// ```
/// # use skillwright::rules::id::{Ref, SkillId};
/// let stealth = Ref::<SkillId>::named("Stealth");
/// assert_eq!(stealth.id, Ref::named("STEALTH").id);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ref<I> {
    pub id: I,
    pub name: String,
}

impl<I: Id> Ref<I> {
    /// Whatever was first called `name`.
    pub fn named(name: &str) -> Self {
        Self { id: I::of_name(name), name: name.to_owned() }
    }
}

/// The names of `refs`, with `separator` between them.
pub fn names_of<I>(refs: &[Ref<I>], separator: &str) -> String {
    refs.iter().map(|each| each.name.as_str()).collect::<Vec<_>>().join(separator)
}

/// Accepts `name` for the one of `refs` that has `id`, or for a new one.
pub(crate) fn check_name<I: Id>(
    refs: &[Ref<I>],
    id: Option<&I>,
    name: &str,
) -> Result<(), NameError> {
    let others = refs.iter().filter(|other| Some(&other.id) != id);
    check_distinct(name, &others.map(|other| &other.name).collect::<Vec<_>>())
}

/// Writes only the name when the id can be derived from it.
impl<I: Id> Serialize for Ref<I> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.id == I::of_name(&self.name) {
            return to.serialize_str(&self.name);
        }
        let mut fields = to.serialize_struct("Ref", 2)?;
        fields.serialize_field("id", &self.id)?;
        fields.serialize_field("name", &self.name)?;
        fields.end()
    }
}

impl<I: Id> Listed for Ref<I> {
    type Id = I;

    fn id(&self) -> &I {
        &self.id
    }

    fn id_mut(&mut self) -> &mut I {
        &mut self.id
    }

    fn title(&self) -> String {
        self.name.clone()
    }
}

/// An item of a list, with an id of its own there.
pub trait Listed: Serialize {
    type Id: Id;

    fn id(&self) -> &Self::Id;
    fn id_mut(&mut self) -> &mut Self::Id;
    fn title(&self) -> String;

    fn reference(&self) -> Ref<Self::Id> {
        Ref { id: self.id().clone(), name: self.title() }
    }
}

/// Implements [`Listed`] for a type with an `id` field.
macro_rules! listed {
    ($item:ident, $id:ident, |$this:ident| $title:expr) => {
        impl $crate::rules::id::Listed for $item {
            type Id = $id;

            fn id(&self) -> &$id {
                &self.id
            }

            fn id_mut(&mut self) -> &mut $id {
                &mut self.id
            }

            fn title(&self) -> String {
                let $this = self;
                $title.into()
            }
        }
    };
}
pub(crate) use listed;

/// Finding and changing the items of a list by their ids.
///
/// ```
/// # use skillwright::rules::{arcade::Feat, id::ById};
/// let mut feats = Vec::new();
/// let [first, second] = [(); 2].map(|()| feats.add(Feat::new("Lucky")));
/// feats.remove_id(&first);
/// assert!(feats.by_id(&first).is_none() && feats.by_id(&second).is_some());
/// ```
pub trait ById<T: Listed> {
    fn by_id(&self, id: &T::Id) -> Option<&T>;
    /// Does nothing if the item is gone, since another tab may have removed it.
    fn change(&mut self, id: &T::Id, change: impl FnOnce(&mut T));
    /// Puts `item` in the place of the one with its id.
    fn replace(&mut self, item: T) {
        self.change(&item.id().clone(), |held| *held = item);
    }
    /// Appends `item`, under another id if its own is taken.
    fn add(&mut self, item: T) -> T::Id;
    fn remove_id(&mut self, id: &T::Id);
}

impl<T: Listed> ById<T> for Vec<T> {
    fn by_id(&self, id: &T::Id) -> Option<&T> {
        self.iter().find(|item| item.id() == id)
    }

    fn change(&mut self, id: &T::Id, change: impl FnOnce(&mut T)) {
        if let Some(item) = self.iter_mut().find(|item| item.id() == id) {
            change(item);
        }
    }

    fn add(&mut self, mut item: T) -> T::Id {
        if self.by_id(item.id()).is_some() {
            *item.id_mut() = Id::fresh(&item.title(), |id| self.by_id(id).is_some());
        }
        let id = item.id().clone();
        self.push(item);
        id
    }

    fn remove_id(&mut self, id: &T::Id) {
        self.retain(|item| item.id() != id);
    }
}

/// Saves a list with only those ids that the titles do not imply, which keeps links short.
pub(crate) fn with_ids<T: Listed, S: Serializer>(items: &[T], to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Written<'a, T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a str>,
        #[serde(flatten)]
        item: &'a T,
    }
    to.collect_seq(items.iter().map(|item| Written {
        id: (*item.id() != Id::of_name(&item.title())).then(|| item.id().as_str()),
        item,
    }))
}

//! A sheet's note that a gift was accepted, so that it is not taken twice.

use crate::{
    model::{
        Document,
        versions::{Dot, PartId, PartKind},
    },
    rules::id::{GiftId, Id},
};
use serde::{Serialize, Serializer, ser::SerializeMap};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AcceptedGift {
    pub id: GiftId,
    /// The part that it added to. A merge keeps the note only with that part. Format 2 did not say.
    pub added_to: Option<PartId>,
    /// The edits that had made that part until then.
    pub after: Vec<Dot>,
    /// How many it added to an item. 0 for any other gift.
    pub quantity: i32,
}

impl AcceptedGift {
    /// The part that holds this note.
    pub fn part_id(&self) -> PartId {
        PartId::of(PartKind::Gift, self.id.as_str())
    }
}

impl Serialize for AcceptedGift {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Some(part) = &self.added_to else { return self.id.serialize(to) };
        let mut fields = to.serialize_map(None)?;
        fields.serialize_entry("id", &self.id)?;
        fields.serialize_entry("part", part)?;
        if !self.after.is_empty() {
            fields.serialize_entry("after", &self.after)?;
        }
        if self.quantity != 0 {
            fields.serialize_entry("quantity", &self.quantity)?;
        }
        fields.end()
    }
}

impl Document {
    /// The notes of the gifts that have added to the part `id`.
    pub fn gifts_added_to(&self, id: &PartId) -> impl Iterator<Item = &AcceptedGift> {
        let gifts = self.character().into_iter().flat_map(|character| &character.gifts);
        gifts.filter(move |gift| gift.added_to.as_ref() == Some(id))
    }
}

//! The fields of one object, asked for by name. `null` counts as absent.

use super::{Read, value};
use crate::{
    format::{
        Cause, ReadError,
        json::{Json, is_key},
    },
    model::{entry, limits},
    play::Time,
    rules::{
        id::{Id, KitItemId, Listed, Ref},
        names::Named,
    },
};
use std::ops::RangeInclusive;

pub struct Fields<'a> {
    all: &'a [(String, Json)],
    asked: Vec<&'static str>,
    /// How many of the `asked` fields exist. If that is all, [`Fields::finish`] needs no search.
    found: usize,
}

impl<'a> Fields<'a> {
    pub fn of(json: &'a Json) -> Read<Self> {
        match json {
            Json::Object(all) => Ok(Self { all, asked: Vec::new(), found: 0 }),
            _ => Err(value::expected("an object", json)),
        }
    }

    /// Takes a field. Each is asked for once.
    pub fn raw(&mut self, key: &'static str) -> Read<Option<&'a Json>> {
        self.asked.push(key);
        let mut matching = self.all.iter().filter(|(other, _)| is_key(other, key));
        let first = matching.next().map(|(_, json)| json);
        if matching.next().is_some() {
            return Err(ReadError::from(Cause::FieldTwice).within(key));
        }
        self.found += usize::from(first.is_some());
        Ok(first.filter(|json| !matches!(json, Json::Null)))
    }

    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: &dyn Fn(&Json) -> Read<T>,
    ) -> Read<Option<T>> {
        self.raw(key)?.map(read).transpose().map_err(|error| error.within(key))
    }

    pub fn need<T>(&mut self, key: &'static str, read: &dyn Fn(&Json) -> Read<T>) -> Read<T> {
        self.get(key, read)?.ok_or_else(|| self.missing(key))
    }

    /// The error for a needed field that is absent. It points out a misspelling, if there is one.
    pub fn missing(&self, key: &str) -> ReadError {
        match self.unasked_keys().find(|other| resembles(other, key)) {
            Some(misspelt) => unknown(misspelt, Some(key)),
            None => Cause::Missing(key.to_owned()).into(),
        }
    }

    /// A field that holds an object.
    pub fn object<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&mut Fields) -> Read<T>,
    ) -> Read<Option<T>> {
        self.get(key, &|json| object(json, &read))
    }

    pub fn needed_object<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&mut Fields) -> Read<T>,
    ) -> Read<T> {
        self.object(key, read)?.ok_or_else(|| self.missing(key))
    }

    /// A list of objects.
    pub fn objects<T>(
        &mut self,
        key: &'static str,
        most: usize,
        read: impl Fn(&mut Fields) -> Read<T>,
    ) -> Read<Vec<T>> {
        self.list(key, most, &|json| object(json, &read))
    }

    /// A list of objects that have ids. One that gives none gets one from its title.
    pub fn listed<T: Listed>(
        &mut self,
        key: &'static str,
        most: usize,
        read: impl Fn(&mut Fields) -> Read<T>,
    ) -> Read<Vec<T>> {
        let items = self.objects(key, most, |f| Ok((f.id::<T::Id>("id")?, read(f)?)))?;
        let mut taken: Vec<_> = items.iter().filter_map(|(id, _)| id.clone()).collect();
        for (index, id) in taken.iter().enumerate() {
            if taken[..index].contains(id) {
                return Err(ReadError::from(Cause::IdTwice(value::quoted(id.as_str()))).within(key));
            }
        }
        let mut listed = Vec::new();
        for (given, mut item) in items {
            let id = given.unwrap_or_else(|| Id::fresh(&item.title(), |id| taken.contains(id)));
            taken.push(id.clone());
            *item.id_mut() = id;
            listed.push(item);
        }
        Ok(listed)
    }

    /// Blank counts as absent.
    pub fn id<I: Id>(&mut self, key: &'static str) -> Read<Option<I>> {
        let id = self.name(key)?;
        Ok(if id.is_empty() { None } else { Some(id.as_str().into()) })
    }

    pub fn needed_id<I: Id>(&mut self, key: &'static str) -> Read<I> {
        self.id(key)?.ok_or_else(|| self.missing(key))
    }

    pub fn has(&self, key: &str) -> bool {
        self.all.iter().any(|(other, json)| is_key(other, key) && !matches!(json, Json::Null))
    }

    pub fn name(&mut self, key: &'static str) -> Read<String> {
        Ok(self.get(key, &value::name)?.unwrap_or_default())
    }

    pub fn label(&mut self, key: &'static str) -> Read<String> {
        Ok(self.get(key, &value::label)?.unwrap_or_default())
    }

    pub fn lines(&mut self, key: &'static str, most: usize) -> Read<String> {
        Ok(self.get(key, &|json| Ok(entry::lines(value::text(json)?, most)?))?.unwrap_or_default())
    }

    pub fn notes(&mut self) -> Read<String> {
        self.lines("notes", limits::NOTES)
    }

    /// The description of a Power, an item or a feat.
    pub fn text(&mut self) -> Read<String> {
        self.lines("text", limits::TEXT)
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<i32>) -> Read<Option<i32>> {
        self.get(key, &|json| value::number(json, &range))
    }

    pub fn needed_number(&mut self, key: &'static str, range: RangeInclusive<i32>) -> Read<i32> {
        self.number(key, range)?.ok_or_else(|| self.missing(key))
    }

    pub fn quantity(&mut self) -> Read<i32> {
        Ok(self.number("quantity", limits::QUANTITY)?.unwrap_or(1))
    }

    /// The id of the counter or inventory entry that an item gives effects to.
    pub fn kit_item(&mut self) -> Read<Option<KitItemId>> {
        let id = self.name("kitItem")?;
        Ok((!id.is_empty()).then(|| id.as_str().into()))
    }

    pub fn count(&mut self, key: &'static str) -> Read<i32> {
        self.needed_number(key, limits::COUNTER)
    }

    pub fn time(&mut self, key: &'static str) -> Read<Time> {
        Ok(self.get(key, &value::time)?.unwrap_or(0))
    }

    pub fn flag(&mut self, key: &'static str) -> Read<bool> {
        Ok(self.get(key, &value::flag)?.unwrap_or(false))
    }

    pub fn choice<T: Named>(&mut self, key: &'static str) -> Read<Option<T>> {
        self.get(key, &value::choice)
    }

    pub fn list<T>(
        &mut self,
        key: &'static str,
        most: usize,
        read: &dyn Fn(&Json) -> Read<T>,
    ) -> Read<Vec<T>> {
        let mut items = Vec::new();
        self.each(key, most, &mut |json| read(json).map(|item| items.push(item)))?;
        Ok(items)
    }

    pub fn names(&mut self, key: &'static str, most: usize) -> Read<Vec<String>> {
        self.list(key, most, &value::name)
    }

    /// Visits the items of a list.
    pub fn each(
        &mut self,
        key: &'static str,
        most: usize,
        visit: &mut dyn FnMut(&Json) -> Read<()>,
    ) -> Read<()> {
        let items = match self.raw(key)? {
            None => return Ok(()),
            Some(Json::List(items)) => items,
            Some(other) => return Err(value::expected("a list", other).within(key)),
        };
        if items.len() > most {
            return Err(ReadError::from(Cause::TooMany { found: items.len(), most }).within(key));
        }
        for (index, item) in items.iter().enumerate() {
            visit(item).map_err(|error| {
                let name = Fields::of(item).and_then(|mut fields| fields.name("name"));
                error.in_item(key, index, name.unwrap_or_default())
            })?;
        }
        Ok(())
    }

    /// Refuses any field that was not asked for.
    pub fn finish(&self) -> Read<()> {
        if self.found < self.all.len()
            && let Some(key) = self.unasked_keys().next()
        {
            let meant = self.asked.iter().copied().find(|asked| resembles(key, asked));
            return Err(unknown(key, meant));
        }
        Ok(())
    }

    fn unasked_keys(&self) -> impl Iterator<Item = &str> {
        self.all
            .iter()
            .map(|(key, _)| key.as_str())
            .filter(|key| !self.asked.iter().any(|asked| is_key(key, asked)))
    }
}

fn unknown(key: &str, meant: Option<&str>) -> ReadError {
    Cause::UnknownField { field: value::quoted(key), meant: meant.map(str::to_owned) }.into()
}

/// Whether two keys differ by one typo: they match but for at most two letters in one place.
fn resembles(a: &str, b: &str) -> bool {
    let alike = |pair: &(u8, u8)| pair.0.eq_ignore_ascii_case(&pair.1);
    let start = a.bytes().zip(b.bytes()).take_while(alike).count();
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(alike).count();
    start + end > 1 && start + end + 2 >= a.len().max(b.len())
}

/// A name, or a name with the id that it stands for.
pub fn reference<I: Id>(json: &Json, name: fn(&Json) -> Read<String>) -> Read<Ref<I>> {
    match json {
        Json::Object(_) => object(json, |f| {
            Ok(Ref { id: f.need("id", &value::id)?, name: f.need("name", &name)? })
        }),
        _ => Ok(Ref::named(&name(json)?)),
    }
}

/// Reads an object with `read`, and then refuses any field that `read` did not ask for.
pub fn object<T>(json: &Json, read: impl FnOnce(&mut Fields) -> Read<T>) -> Read<T> {
    let mut fields = Fields::of(json)?;
    let value = read(&mut fields)?;
    fields.finish()?;
    Ok(value)
}

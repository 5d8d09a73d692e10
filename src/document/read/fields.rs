//! The fields of one object, asked for by name. `null` counts as absent.

use super::{Fault, Read, value};
use crate::{
    document::{Time, entry, json::Json, limits},
    rules::names::{Named, same},
};
use std::ops::RangeInclusive;

pub struct Fields<'a> {
    all: &'a [(String, Json)],
    asked: Vec<&'static str>,
    /// How many fields have answered, which spares [`Fields::finish`] a search when all have.
    answered: usize,
}

fn is_key(key: &str, wanted: &str) -> bool {
    key.trim_ascii().eq_ignore_ascii_case(wanted)
}

impl<'a> Fields<'a> {
    pub fn of(json: &'a Json) -> Read<Self> {
        match json {
            Json::Object(all) => Ok(Self { all, asked: Vec::new(), answered: 0 }),
            _ => Err(value::expected("an object", json)),
        }
    }

    /// Takes a field. Each is asked for once.
    pub fn raw(&mut self, key: &'static str) -> Read<Option<&'a Json>> {
        self.asked.push(key);
        let mut found = self.all.iter().filter(|(other, _)| is_key(other, key));
        let first = found.next().map(|(_, json)| json);
        if found.next().is_some() {
            return Err(Fault::new("This field is given twice.".into()).within(key));
        }
        self.answered += usize::from(first.is_some());
        Ok(first.filter(|json| !matches!(json, Json::Null)))
    }

    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: &dyn Fn(&Json) -> Read<T>,
    ) -> Read<Option<T>> {
        self.raw(key)?.map(read).transpose().map_err(|fault| fault.within(key))
    }

    pub fn need<T>(&mut self, key: &'static str, read: &dyn Fn(&Json) -> Read<T>) -> Read<T> {
        self.get(key, read)?.ok_or_else(|| self.missing(key))
    }

    pub fn missing(&self, key: &str) -> Fault {
        match self.strangers().find(|other| resembles(other, key)) {
            Some(misspelt) => unknown(misspelt, Some(key)),
            None => Fault::new(format!("The field “{key}” is missing.")),
        }
    }

    pub fn name(&mut self, key: &'static str) -> Read<String> {
        Ok(self.get(key, &value::name)?.unwrap_or_default())
    }

    pub fn label(&mut self, key: &'static str) -> Read<String> {
        Ok(self.get(key, &value::label)?.unwrap_or_default())
    }

    pub fn notes(&mut self) -> Read<String> {
        Ok(self
            .get("notes", &|json| entry::notes(value::text(json)?).map_err(Fault::new))?
            .unwrap_or_default())
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<i32>) -> Read<Option<i32>> {
        self.get(key, &|json| value::number(json, &range))
    }

    pub fn needed_number(&mut self, key: &'static str, range: RangeInclusive<i32>) -> Read<i32> {
        self.number(key, range)?.ok_or_else(|| self.missing(key))
    }

    pub fn time(&mut self, key: &'static str) -> Read<Time> {
        let read = |json: &Json| match json {
            Json::Whole(time @ 0..=limits::LAST_TIME) => Ok(*time),
            _ => Err(value::expected("milliseconds since 1970", json)),
        };
        Ok(self.get(key, &read)?.unwrap_or(0))
    }

    pub fn flag(&mut self, key: &'static str, default: bool) -> Read<bool> {
        let read = |json: &Json| {
            if let Json::Flag(flag) = json {
                Ok(*flag)
            } else {
                Err(value::expected("true or false", json))
            }
        };
        Ok(self.get(key, &read)?.unwrap_or(default))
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

    /// Visits the items of a list, and says whether there was one.
    pub fn each(
        &mut self,
        key: &'static str,
        most: usize,
        visit: &mut dyn FnMut(&Json) -> Read<()>,
    ) -> Read<bool> {
        let items = match self.raw(key)? {
            None => return Ok(false),
            Some(Json::List(items)) => items,
            Some(other) => return Err(value::expected("a list", other).within(key)),
        };
        if items.len() > most {
            return Err(Fault::new(format!(
                "This lists {}, and the limit is {most}.",
                items.len()
            ))
            .within(key));
        }
        for (index, item) in items.iter().enumerate() {
            visit(item).map_err(|mut fault| {
                if let Ok(name) = Fields::of(item).and_then(|mut fields| fields.name("name")) {
                    fault.0.owner = name;
                }
                fault.within(&format!("{key}[{index}]"))
            })?;
        }
        Ok(true)
    }

    /// A list of names of which no two are the same and none is blank.
    pub fn distinct<'n>(key: &str, names: impl Iterator<Item = &'n str>) -> Read<()> {
        let mut seen: Vec<&str> = Vec::new();
        for (index, name) in names.enumerate() {
            if name.is_empty() || seen.iter().any(|other| same(other, name)) {
                let cause = format!(
                    "Each needs a name of its own, and {} is not one.",
                    value::quoted(name)
                );
                return Err(Fault::new(cause).within(&format!("{key}[{index}]")));
            }
            seen.push(name);
        }
        Ok(())
    }

    pub fn finish(&self) -> Read<()> {
        match (self.answered < self.all.len()).then(|| self.strangers().next()).flatten() {
            Some(key) => {
                Err(unknown(key, self.asked.iter().copied().find(|asked| resembles(key, asked))))
            }
            None => Ok(()),
        }
    }

    fn strangers(&self) -> impl Iterator<Item = &str> {
        self.all
            .iter()
            .map(|(key, _)| key.as_str())
            .filter(|key| !self.asked.iter().any(|asked| is_key(key, asked)))
    }
}

fn unknown(key: &str, meant: Option<&str>) -> Fault {
    let advice =
        meant.map_or("Check its spelling.".to_owned(), |meant| format!("Did you mean “{meant}”?"));
    Fault::new(format!("There is no field {}. {advice}", value::quoted(key)))
}

/// Whether two keys differ by one slip: they match but for at most two letters in one place.
fn resembles(a: &str, b: &str) -> bool {
    let alike = |pair: &(u8, u8)| pair.0.eq_ignore_ascii_case(&pair.1);
    let start = a.bytes().zip(b.bytes()).take_while(alike).count();
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(alike).count();
    start + end > 1 && start + end + 2 >= a.len().max(b.len())
}

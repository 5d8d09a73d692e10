//! Foes as a GM types them: `4 scrap drones`, `Enforcer x2, level 3 grunt`, `Captain Rusk`.

use super::{Encounter, Foe, FoeSource, foe_paste, foe_wording};
use crate::{
    model::{Bestiary, Table, counted_name, entry, limits},
    play::tidied,
    rules::{
        atomic::Rank,
        game::Game,
        names::{Named, composed, letters, narrowed},
    },
};
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FoeLineError {
    #[error("Name the foe, like “4 goblins”.")]
    NoName,
    #[error("A name has at most {} characters.", limits::NAME)]
    LongName,
    #[error("“{0}” is no count, level or rank, and is not “hidden”.")]
    Unknown(String),
    #[error("Give one count, from 1 to {}.", limits::LIST)]
    Count,
    #[error("This may be the count. Head its column “Count”, or write a line like “Goblin x4”.")]
    MaybeCount,
    #[error("If these are foes, remove the colon. If it is a heading, remove the line.")]
    MaybeHeading,
    #[error("Give one level, from 1 to {}.", limits::LEVEL.end())]
    Level,
    #[error("Put each kind of foe on a line of its own.")]
    SeveralKinds,
    #[error("Write “{0} x{1}” for that many, or “{0} {1} x1” for a new foe of this name.")]
    CountOrName(String, String),
    #[error("Give the count last, like “Goblin x4”. If the number is part of the name, add “x1”.")]
    NumberInName,
    #[error("Give one rank.")]
    Rank,
    #[error("Arcade has no levels or ranks.")]
    NoLevels,
    #[error(
        "{0} is one of this table's NPCs, and fights as they are. For copies, add them to the bestiary."
    )]
    OnePerson(String),
}

/// Where a foe's name may end.
const SEPARATORS: [&str; 12] =
    [",", ";", ":", "(", "[", "=", " - ", " – ", " — ", " level ", " lvl ", " hidden"];

/// The monsters and the NPCs that a line may name at one table.
pub struct FoeNames {
    game: Game,
    /// By each way to write their names.
    monsters: HashMap<String, Foe>,
    npcs: HashMap<String, Foe>,
}

fn key(name: &str) -> String {
    letters(&composed(name)).collect()
}

/// The ways in which English might make the plural of `key`.
fn plurals(key: &str) -> Vec<String> {
    let endings =
        [("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men")];
    let plural =
        |(singular, plural): (&str, &str)| Some([key.strip_suffix(singular)?, plural].concat());
    endings.into_iter().filter_map(plural).collect()
}

fn rank_named(word: &str) -> Option<Rank> {
    let is_it = |rank: &Rank| {
        [rank.name()].map(key).iter().any(|it| *it == key(word) || plurals(it).contains(&key(word)))
    };
    Rank::ALL.iter().copied().find(is_it)
}

/// What follows a foe's name.
#[derive(Default)]
struct Details {
    count: Option<i32>,
    level: Option<i32>,
    rank: Option<Rank>,
    hidden: bool,
}

fn set_once<T>(
    slot: &mut Option<T>,
    value: Option<T>,
    error: FoeLineError,
) -> Result<(), FoeLineError> {
    if slot.is_some() || value.is_none() {
        return Err(error);
    }
    *slot = value;
    Ok(())
}

fn details(text: &str) -> Result<Details, FoeLineError> {
    let text = narrowed(text).to_lowercase();
    if text.contains("maybe ") {
        return Err(FoeLineError::MaybeCount);
    }
    if text.contains("x?")
        || text.split([' ', ',', '(', ')', '[', ']', '=']).any(foe_wording::is_range_or_dice)
    {
        return Err(FoeLineError::Count);
    }
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut found = Details::default();
    while let Some(word) = words.next() {
        let (label, digits) =
            word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
        match label {
            "level" | "lvl" | "lv" | "l" => {
                let digits =
                    if digits.is_empty() { words.next().unwrap_or_default() } else { digits };
                set_once(
                    &mut found.level,
                    entry::number(digits, &limits::LEVEL).ok(),
                    FoeLineError::Level,
                )?;
            }
            "x" if digits.is_empty() => {}
            "" | "x" => {
                let count = entry::number(digits.trim_end_matches('x'), &limits::SEVERAL).ok();
                set_once(&mut found.count, count, FoeLineError::Count)?;
            }
            "hidden" => found.hidden = true,
            "starts" | "start" | "and" => {}
            _ => {
                let rank =
                    rank_named(word).ok_or_else(|| FoeLineError::Unknown(word.to_owned()))?;
                set_once(&mut found.rank, Some(rank), FoeLineError::Rank)?;
            }
        }
    }
    Ok(found)
}

impl FoeNames {
    pub fn new(table: &Table, bestiary: &Bestiary) -> Self {
        let mut monsters = HashMap::new();
        let foes = bestiary
            .all()
            .iter()
            .map(|it| Foe::new(it.title(), FoeSource::Monster { monster: it.id.clone() }));
        // The GM's own come first, and keep a name that one of ours has too.
        for foe in foes.clone() {
            monsters.entry(key(&foe.name)).or_insert(foe);
        }
        for foe in foes {
            for plural in plurals(&key(&foe.name)) {
                monsters.entry(plural).or_insert_with(|| foe.clone());
            }
        }
        let npcs = table.named_npcs().map(|npc| {
            let foe = Foe::new(npc.title(), FoeSource::Npc { npc: npc.id.clone() });
            (key(npc.title()), foe)
        });
        Self { game: table.settings.game(), monsters, npcs: npcs.collect() }
    }

    /// With a count, a name that both have is the monster's. With none, it is the NPC's.
    fn known(&self, name: &str, has_count: bool) -> Option<&Foe> {
        let (monster, npc) = (self.monsters.get(&key(name)), self.npcs.get(&key(name)));
        if has_count { monster.or(npc) } else { npc.or(monster) }
    }

    /// A known name in `head`, with any count before or after it.
    fn known_with_count(&self, head: &str) -> Option<(&Foe, Option<i32>)> {
        let leading = head.split_once(' ').and_then(|(digits, name)| {
            Some((name, Some(entry::number(digits, &limits::COUNTER).ok()?)))
        });
        let mut readings =
            [Some((head, None)), leading, Some(counted_name(head))].into_iter().flatten();
        readings.find_map(|(name, count)| Some((self.known(name, count.is_some())?, count)))
    }

    pub fn read(&self, line: &str) -> Result<Foe, FoeLineError> {
        if foe_wording::starts_with_range(line) {
            return Err(FoeLineError::Count);
        }
        let line = tidied(line);
        let Some(words) = foe_wording::before_last_colon(&line) else {
            return self.read_tidied(&line);
        };
        let is_surely_foes = |foe: &Foe| foe.source != FoeSource::New {} && foe.count > 1;
        self.read_tidied(words).ok().filter(is_surely_foes).ok_or(FoeLineError::MaybeHeading)
    }

    fn read_tidied(&self, line: &str) -> Result<Foe, FoeLineError> {
        let line =
            line.strip_suffix('.').filter(|_| self.known(line, false).is_none()).unwrap_or(line);
        let as_typed = self.read_name_first(line, "");
        let is_known = as_typed.as_ref().is_ok_and(|foe| foe.source != FoeSource::New {});
        match foe_wording::split_leading_count(line).filter(|_| !is_known) {
            Some((count, rest, details)) => {
                self.read_name_first(&format!("{count} {rest}"), &details)
            }
            None => as_typed,
        }
    }

    /// Only a count may stand before the name. `more_details` stood there too.
    fn read_name_first(&self, line: &str, more_details: &str) -> Result<Foe, FoeLineError> {
        let lower = line.to_ascii_lowercase();
        let mut ends: Vec<_> =
            SEPARATORS.iter().flat_map(|it| lower.match_indices(it)).map(|(at, _)| at).collect();
        // A count that ends the line is read with the name, since it tells a monster from an NPC.
        let word_end = |at: usize| line[at + 1..].find(' ').map(|length| at + 1 + length);
        ends.extend(foe_wording::count_positions(line).filter_map(word_end));
        ends.push(line.len());
        ends.sort_unstable();
        ends.truncate(limits::SHORT_LIST);
        // A known name may hold a comma, so the longest is tried first.
        let known = ends
            .iter()
            .rev()
            .find_map(|&end| Some((self.known_with_count(line[..end].trim())?, end)));
        let (foe, count, end) = match known {
            Some(((foe, count), end)) => (foe.clone(), count, end),
            None => {
                let (name, count) = new_name(&line[..ends[0]])?;
                let is_monster = |name: &str| self.monsters.contains_key(&key(name));
                if name
                    .split_once(" and ")
                    .is_some_and(|(one, other)| is_monster(one) || is_monster(other))
                {
                    return Err(FoeLineError::SeveralKinds);
                }
                if let Some((stem, number)) = name.rsplit_once(' ').filter(|_| count.is_none())
                    && number.chars().all(char::is_numeric)
                    && is_monster(stem)
                {
                    return Err(FoeLineError::CountOrName(stem.to_owned(), number.to_owned()));
                }
                let has_count_after = foe_wording::count_positions(line).next().is_some()
                    || details(&line[ends[0]..]).is_ok_and(|it| it.count.is_some());
                if !has_count_after && foe_wording::may_hold_count(&name, count) {
                    return Err(FoeLineError::NumberInName);
                }
                (
                    Foe {
                        rank: rank_named(&name).filter(|_| self.game == Game::Atomic),
                        ..Foe::new(&name, FoeSource::New {})
                    },
                    count,
                    ends[0],
                )
            }
        };
        self.with_details(foe, count, details(&format!("{} {more_details}", &line[end..]))?)
    }

    fn with_details(
        &self,
        foe: Foe,
        count: Option<i32>,
        mut details: Details,
    ) -> Result<Foe, FoeLineError> {
        if count.is_some() {
            set_once(
                &mut details.count,
                count.filter(|it| limits::SEVERAL.contains(it)),
                FoeLineError::Count,
            )?;
        }
        let Details { count, level, rank, hidden } = details;
        let has_strength = level.is_some() || rank.is_some();
        if has_strength && self.game == Game::Arcade {
            return Err(FoeLineError::NoLevels);
        }
        let is_changed = has_strength || count.is_some_and(|count| count > 1);
        let foe = match self.known(&foe.name, true).filter(|_| foe.is_person() && is_changed) {
            Some(person) if person.is_person() => return Err(FoeLineError::OnePerson(foe.name)),
            Some(monster) => monster.clone(),
            None => foe,
        };
        Ok(Foe { count: count.unwrap_or(1), level, rank: rank.or(foe.rank), hidden, ..foe })
    }

    /// "Wave 1:" is one. "Goblins:" and "2 eels:" may be foes.
    fn is_heading(&self, line: &str) -> bool {
        foe_wording::before_last_colon(&tidied(line)).is_some_and(|words| {
            let name = words.split([',', '(']).next().unwrap_or(words);
            !foe_wording::describes_foes(words) && self.known(name, false).is_none()
        })
    }

    /// `held` with the foes of `text`. A line that is as it was keeps its foe, even one that is missing.
    pub fn encounter(&self, text: &str, held: &Encounter) -> Encounter {
        let mut encounter = Encounter { foes: Vec::new(), unread: Vec::new(), ..held.clone() };
        let lines = foe_paste::lines_of(text, |name| self.known(name, false).is_some());
        for line in lines.iter().filter(|line| !tidied(line).is_empty() && !self.is_heading(line)) {
            let unchanged = held.foes.iter().find(|foe| foe.line() == line.trim()).cloned();
            match unchanged.map_or_else(|| self.read(line), Ok) {
                Ok(foe)
                    if foe.is_person()
                        && encounter.foes.iter().any(|it| it.source == foe.source) => {}
                Ok(foe) => encounter.foes.push(with_held_monster(foe, held)),
                Err(_) if foe_wording::starts_with_range(line) => {
                    encounter.unread.push(line.replace(char::is_control, " ").trim().to_owned())
                }
                Err(_) => encounter.unread.push(tidied(line)),
            }
        }
        encounter
    }
}

/// A new count must not swap a monster for another of its name, which the GM has made since.
fn with_held_monster(foe: Foe, held: &Encounter) -> Foe {
    let is_monster = |foe: &Foe| matches!(foe.source, FoeSource::Monster { .. });
    match held.foes.iter().find(|it| is_monster(it) && is_monster(&foe) && it.name == foe.name) {
        Some(held) => Foe { source: held.source.clone(), ..foe },
        None => foe,
    }
}

/// The name of a new foe, with a capital, and its count.
fn new_name(head: &str) -> Result<(String, Option<i32>), FoeLineError> {
    let leading_count = || {
        let (digits, name) = head.split_once(' ').filter(|(_, name)| !name.starts_with("of "))?;
        Some((name, Some(entry::number(digits, &limits::COUNTER).ok()?)))
    };
    let (name, count) = match counted_name(head) {
        (name, None) => leading_count().unwrap_or((name, None)),
        counted => counted,
    };
    if foe_wording::names_another_kind(name) {
        return Err(FoeLineError::SeveralKinds);
    }
    // "Forty Thieves x2" is a name, since its count comes after it.
    let has_count_after = foe_wording::count_positions(head).next().is_some();
    if name.split(' ').any(foe_wording::is_range_or_dice)
        || (!has_count_after && foe_wording::starts_with_loose_amount(name))
    {
        return Err(FoeLineError::Count);
    }
    let mut name = entry::name(name).map_err(|_| FoeLineError::LongName)?;
    if !name.contains(char::is_alphabetic) {
        return Err(FoeLineError::NoName);
    }
    if let Some(initial) = name.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    Ok((name, count))
}

//! The bestiary, and the taps in a GM's preparation that need more than their table.

use super::{Library, LibraryError, rolling::roll_reactions};
use crate::{
    format::{Kind, Record, file::File},
    model::{Bestiary, Character, Document, Evening, Table, prep::Recap},
    play::{Place, RuleError},
    rules::{
        game::Game,
        id::{CharacterId, PrepId, TableId},
    },
};
use std::sync::Arc;

impl Library {
    /// The GM's own, in the order of their names.
    pub fn monsters(&self, game: Game) -> Vec<Arc<Character>> {
        let all =
            self.store.of_kind(Kind::Character).filter_map(|record| record.document()?.character());
        let mut monsters: Vec<_> =
            all.filter(|it| it.monster.is_some() && it.sheet.game() == game).cloned().collect();
        monsters.sort_by_cached_key(|monster| monster.title().to_lowercase());
        monsters
    }

    /// Adds a template that is made of `character`, with `suffix` after its name.
    pub fn add_monster(
        &mut self,
        character: &Character,
        suffix: &str,
    ) -> Result<CharacterId, LibraryError> {
        match self.create(character.as_monster().into(), suffix)? {
            Place::Sheet(id) => Ok(id),
            Place::Table(_) => Err(LibraryError::Gone),
        }
    }

    pub fn bestiary(&self, table: &Table) -> Bestiary {
        Bestiary::new(self.monsters(table.settings.game()), &table.settings, table.party_level())
    }

    /// A file with `document` and what it needs elsewhere: a table's monsters, or a character's handouts.
    pub fn export(&self, document: Document) -> File {
        let mut file = File::from(document.clone());
        match &document {
            Document::Table(table) => {
                let used = table.monsters_used();
                let monsters = self
                    .monsters(table.settings.game())
                    .into_iter()
                    .filter(|it| used.contains(&it.id));
                file.records
                    .extend(monsters.map(|monster| Record::Document(Document::Character(monster))));
            }
            Document::Character(character) => {
                file.records.extend(self.handouts(&character.id).into_iter().map(Record::Handout));
            }
        }
        file
    }

    /// Starts its battle, in which Atomic's fighters roll for their places. Gives how many have joined.
    pub fn start_encounter(
        &mut self,
        id: &TableId,
        encounter: &PrepId,
    ) -> Result<usize, LibraryError> {
        let bestiary = self.bestiary(&*self.table(id).ok_or(LibraryError::Gone)?);
        self.edit_place(&Place::Table(id.clone()), |state, sources| {
            let joined =
                state.start_encounter(encounter, &bestiary, &sources.new_id(), sources.now());
            let joined = joined.map_err(|error| RuleError::CannotStart(error.to_string()))?;
            roll_reactions(state, &joined, sources)?;
            Ok(joined.len())
        })
    }

    /// An edit that may end a game session, whose recap `write` then puts into words.
    pub fn edit_sessions(
        &mut self,
        id: &TableId,
        write: fn(&Evening) -> String,
        change: impl FnOnce(&mut Table, &Recap),
    ) -> Result<(), LibraryError> {
        let rolls = self.store.rolls_at(&Place::Table(id.clone()));
        let recap = Recap { rolls: &rolls, write, now: self.now() };
        self.edit_table(id, |table| change(table, &recap))
    }
}

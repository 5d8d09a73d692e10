//! Gathering sheets at a table, which keeps a copy of its own of each.

use super::{
    Import, Library, Refusal,
    arrival::Choice,
    editing::GONE,
    import::changed_meanwhile,
    shelf::{Change, WhenFull},
};
use crate::{
    document::{Character, Kind, Member, Record, Table, file::File, limits, stored},
    rules::names::same,
};
use std::rc::Rc;

/// The member that `sent` is another version of. Players who start from one shared sheet send the
/// same id, so among several of those only the name decides.
fn sender<'a>(table: &'a Table, sent: &Character) -> Option<&'a Member> {
    let versions = || {
        table
            .party
            .iter()
            .filter(|member| member.character.id == sent.id || member.sent_as == sent.id)
    };
    versions()
        .find(|member| same(&member.character.name, &sent.name))
        .or_else(|| versions().next().filter(|_| versions().count() == 1))
}

impl Library {
    fn fresh_table(&mut self, id: &str) -> Result<Rc<Table>, Refusal> {
        self.refresh(&stored::key(Kind::Table, id));
        self.table(id).ok_or_else(|| GONE.into())
    }

    /// What seating the characters of `file` would do. Nothing is changed.
    pub fn preview_party(&mut self, table_id: &str, file: File) -> Result<Import, Refusal> {
        let table = self.fresh_table(table_id)?;
        let mut sheets = Vec::new();
        for record in &file.records {
            let party = record
                .table()
                .into_iter()
                .flat_map(|table| &table.party)
                .map(|member| &member.character);
            for character in record.character().into_iter().chain(party) {
                let sheet = Record::Character(character.clone());
                if sheets.len() <= limits::LIST && !sheets.contains(&sheet) {
                    sheets.push(sheet);
                }
            }
        }
        if sheets.len() > limits::LIST {
            return Err(format!("A table seats at most {}.", limits::LIST));
        }
        let mut import = Import::default();
        for record in self.identified(sheets) {
            let Some(character) = record.character() else { continue };
            let (game, tables) = (character.sheet.game(), table.settings.game());
            if game != tables {
                return Err(format!(
                    "{} is for {}, and this table plays {}.",
                    character.title(),
                    game.title(),
                    tables.title()
                ));
            }
            let held =
                sender(&table, character).map(|member| Record::Character(member.character.clone()));
            import.admit(record, held, Choice::Skip);
        }
        if import.arrivals.is_empty() {
            Err("There is no character in that.".into())
        } else {
            Ok(import)
        }
    }

    /// Carries out the choices. The GM's notes and the table's record of failures stay, and a
    /// replaced sheet goes to the bin.
    pub fn seat(&mut self, table_id: &str, import: &Import) -> Result<(), Refusal> {
        let mut table = Rc::unwrap_or_clone(self.fresh_table(table_id)?);
        let mut changes = Vec::new();
        for arrival in import.arrivals.iter().filter(|arrival| arrival.choice != Choice::Skip) {
            let update = arrival.choice == Choice::Update;
            let Record::Character(character) =
                (if update { arrival.updated() } else { arrival.record.clone() })
            else {
                continue;
            };
            if update {
                let member = table.member_mut(&character.id).filter(|member| {
                    arrival.held.as_ref().and_then(Record::character) == Some(&member.character)
                });
                let member = member.ok_or_else(|| changed_meanwhile(&arrival.record))?;
                let replaced = std::mem::replace(&mut member.character, character);
                member.received = self.now();
                changes.push(Change::Put(self.binned(Record::Character(replaced), true)));
            } else {
                let mut member = Member::new(character, self.now());
                if arrival.superseded || table.member(&member.character.id).is_some() {
                    member.sent_as = std::mem::replace(
                        &mut Rc::make_mut(&mut member.character).id,
                        self.new_id(),
                    );
                }
                table.party.push(member);
            }
        }
        changes.push(Change::Put(self.stamped(Record::Table(Rc::new(table)))));
        self.shelf.apply(changes, WhenFull::Refuse)
    }

    /// Takes a member off the table. Their sheet goes to the bin.
    pub fn unseat(&mut self, table_id: &str, member_id: &str) -> Result<(), Refusal> {
        let mut table = self.fresh_table(table_id)?;
        let Some(member) = table.member(member_id).cloned() else { return Ok(()) };
        Rc::make_mut(&mut table).party.retain(|other| other.character.id != member_id);
        let mut character = member.character;
        if !member.notes.is_empty() {
            let notes = format!("{}\n\nGM's notes: {}", character.notes, member.notes);
            Rc::make_mut(&mut character).notes = notes.trim_start().to_owned();
        }
        let changes = vec![
            Change::Put(self.stamped(Record::Table(table))),
            Change::Put(self.binned(Record::Character(character), false)),
        ];
        self.shelf.apply(changes, WhenFull::Refuse)
    }
}

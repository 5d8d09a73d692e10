//! The step from format 2 to format 3.
//!
//! A history stays as it is until its record is edited. A challenge needs nothing, since the reader
//! decides its rolled steps where it lists no decisions.

mod roll;

use super::Shape;
use crate::format::json::Json;

pub fn migrate(shape: Shape, json: &mut Json) {
    match shape {
        Shape::Character => character(json),
        Shape::Roll => roll::migrate(json),
        Shape::Table => table(json),
        Shape::Setup => setup(json),
        Shape::Live => live(json),
        _ => {}
    }
}

fn character(json: &mut Json) {
    if json.take_flag("abridged")
        && let Some(history) = json.field("ancestry")
    {
        history.insert("abridged", Json::Flag(true));
    }
}

/// Format 2 took those above the active fighter to have acted.
fn table(json: &mut Json) {
    let Some(battle) = json.field("battle") else { return };
    let Some(turn) = battle.text("turn").map(str::to_owned) else { return };
    let order: Vec<_> =
        battle.items("order").iter().filter_map(|it| it.text("character")).collect();
    if let Some(place) = order.iter().position(|id| *id == turn) {
        let acted = order[..place].iter().map(|id| Json::Text((*id).to_owned())).collect();
        battle.insert("acted", Json::List(acted));
    }
}

fn setup(json: &mut Json) {
    json.remove("sides");
    if let Some(mut call) = json.remove("calling") {
        if call.take_flag("modified")
            && let Some(modifiers) = call.get("check").and_then(|check| check.get("modifiers"))
        {
            call.insert("used", modifiers.clone());
        }
        for key in ["begunAs", "rolled", "roller"] {
            call.remove(key);
        }
        json.insert("call", call);
    }
    if let Some(attack) = json.field("attack") {
        attack.remove("move");
    }
    if let Some(arcade) = json.field("arcade") {
        arcade_rows(arcade);
    }
}

/// Sets apart the choices for a skill that now belong on its sheet.
fn arcade_rows(arcade: &mut Json) {
    let mut for_the_sheet = Vec::new();
    for row in arcade.items("rows") {
        let mut lasting = Json::Object(Vec::new());
        for key in ["dice", "damageAttributes"] {
            row.move_field(key, &mut lasting);
        }
        let subject = row.get("subject").cloned().unwrap_or(Json::Null);
        if subject.get("weapon").is_none() {
            row.move_field("attributes", &mut lasting);
            lasting.insert("subject", subject);
            for_the_sheet.push(lasting);
        }
    }
    arcade.insert("forTheSheet", Json::List(for_the_sheet));
}

/// Seats and keys stay. The open call and the feed belong to the old protocol. A wound that waited for
/// a player is on the table's copy of their sheet, and reaches them from there.
fn live(json: &mut Json) {
    if let Some(host) = json.field("host") {
        for key in ["calls", "calling", "orders"] {
            host.remove(key);
        }
        for seat in host.items("seats") {
            if !seat.items("orders").is_empty() {
                // No copy has an empty digest, so this one counts as not delivered.
                seat.insert("delivered", Json::Text(String::new()));
            }
            for key in ["revision", "sheet", "orders"] {
                seat.remove(key);
            }
        }
    }
    let Some(guest) = json.field("guest") else { return };
    guest.remove("applied");
    if let Some(view) = guest.field("view") {
        for key in ["asked", "feed", "rulings", "revision", "sheet", "orders"] {
            view.remove(key);
        }
    }
}

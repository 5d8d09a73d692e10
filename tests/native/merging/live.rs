//! What people do at a live table, which either of the GM's devices may host.

use super::{
    values,
    world::{GMS, World},
};
use crate::support::{device::edit, network::usual_answer};
use skillwright::{
    live::hosting,
    model::{live::Offer, merge::Resolution},
    rules::id::Id,
};

pub fn sit_down(world: &mut World, phone: usize) -> Option<()> {
    let gm = world.any_of(&GMS);
    seat_at(world, gm, phone)
}

/// `phone` takes the hero's seat, from the other phone if that has it.
pub fn seat_at(world: &mut World, gm: usize, phone: usize) -> Option<()> {
    world.story.push(format!("  {phone} joins {gm}"));
    world.network.gms_device = gm;
    world.network.go_live();
    world.network.scan_invitation(phone);
    world.network.join(phone);
    for device in [gm, phone] {
        world.network.set_offline(device, false);
    }
    for _ in 0..6 {
        world.step();
    }
    world.check();
    let device = world.network.device(phone);
    let request =
        world.network.presence().join_requests.into_iter().find(|it| it.device == device)?;
    world.edit(gm, |world| world.network.admit(&request));
    Some(())
}

pub fn end_the_evening(world: &mut World, gm: usize) -> Option<()> {
    let tab = world.tab(gm);
    let id = tab.table_id();
    tab.library.live(&tab.place)?;
    hosting::end_evening(&mut tab.library, &id).ok()
}

pub fn lose_the_network(world: &mut World, device: usize) -> Option<()> {
    world.network.set_offline(device, true);
    Some(())
}

pub fn get_the_network_back(world: &mut World, device: usize) -> Option<()> {
    world.network.set_offline(device, false);
    Some(())
}

pub fn answer_a_question(world: &mut World, phone: usize) -> Option<()> {
    world.network.answer_question(phone, |question| {
        world.story.push(format!("  {phone} answers {question:?}"));
        if usual_answer(question) != question.default {
            world.ledger.note_choice(values::group_on_sheet(&question.path));
        }
        usual_answer(question)
    })
}

pub fn take_the_newer_sheet(world: &mut World, phone: usize) -> Option<()> {
    world.network.answer_newer_sheet(phone, Resolution::Theirs)
}

pub fn accept_a_gift(world: &mut World, phone: usize) -> Option<()> {
    let tab = world.tab(phone);
    let (live, own) = (tab.library.live(&tab.place)?, tab.character());
    let gift = live.guest()?.offers(&own).into_iter().find(|it| matches!(it, Offer::Gift(_)))?;
    edit(&mut tab.library, own.id.as_str(), |own| gift.apply(own));
    world.story.push(format!("  {phone} accepts {}", gift.title()));
    Some(())
}

//! What each device keeps of a live table. The `live` layer sends it and takes it in.

mod access;
mod change_from_gm;
mod guest_state;
mod host_state;
mod keys;
mod outbox;
mod public_battle;
mod record;
mod relay;
mod ruling;
mod view;

pub use access::{Access, Room};
pub use change_from_gm::{AppliedRoll, ChangeFromGm};
pub use guest_state::{GuestState, OwnTurn, SeatStatus};
pub use host_state::{HostState, OpenQuestion, PlayerSeat, Removal, SeatHolder};
pub use keys::{Key, PublicKey};
pub use outbox::{OutboxEntry, PlayerAction, SentChoice, SentRoll};
pub use public_battle::{PublicBattle, PublicFighter, PublicHero, TimedCondition, Wounds};
pub use record::{Live, Role};
pub use relay::{AddressError, NoDefaultRelay, Relay};
pub use ruling::{RuledAnswer, RuledTarget, Ruling};
pub use view::{Offer, Person, View};

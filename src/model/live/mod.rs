//! What a live table keeps on each device, and what devices send each other.

mod access;
mod guest_state;
mod message;
mod pending_change;
mod record;
mod view;

pub use access::{Access, AddressError, Key, Relay};
pub use guest_state::{GuestState, SeatStatus};
pub use message::{Body, Message, Report, Sequence};
pub use pending_change::PendingChange;
pub use record::{Admitted, HostState, Live, Role};
pub use view::{Offer, Person, PublicBattle, PublicFighter, View};

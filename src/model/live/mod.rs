//! What a live table keeps on each device, and what devices send each other.

mod access;
mod guest_state;
mod message;
mod pending_change;
mod record;
mod view;

pub use access::{Access, AddressError, Key, Relay};
pub use guest_state::{Visit, Welcome};
pub use message::{Body, Letter, Postmark, Report};
pub use pending_change::Order;
pub use record::{Admitted, Hosting, Live, Role};
pub use view::{Combatant, Fight, Offer, Person, View};

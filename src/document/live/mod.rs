//! What a live table keeps on each device, and what devices send each other.

mod access;
mod letter;
mod record;
mod view;

pub use access::{Access, AddressError, Key, Relay};
pub use letter::{Body, Letter, Postmark, Report};
pub use record::{Admitted, Hosting, Live, Order, Role, Visit, Welcome};
pub use view::{Combatant, Fight, Offer, Person, View};

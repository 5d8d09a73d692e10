//! What a live table keeps on each device, and what devices send each other.

mod access;
mod letter;
mod order;
mod record;
mod view;
mod visit;

pub use access::{Access, AddressError, Key, Relay};
pub use letter::{Body, Letter, Postmark, Report};
pub use order::Order;
pub use record::{Admitted, Hosting, Live, Role};
pub use view::{Combatant, Fight, Offer, Person, View};
pub use visit::{Visit, Welcome};

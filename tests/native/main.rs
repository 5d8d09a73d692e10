//! Tests of the pure layers, as one binary so that they link once.

mod arcade;
mod atomic;
mod atomic_table;
mod dice;
mod entries;
mod faults;
mod formats;
mod importing;
mod odds;
mod play;
mod reference;
mod released;
mod saving;
mod schema;
mod support;
mod tabs;

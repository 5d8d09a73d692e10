//! The two games' rules, and the vocabulary of numbers that they share. Pure.

mod allocation;
pub mod arcade;
pub mod atomic;
pub mod bidi;
pub mod breakdown;
pub mod check;
pub mod concept;
pub mod condition;
pub mod damage;
pub mod dice;
pub mod fact;
pub mod game;
pub mod genre;
pub mod health;
pub mod id;
pub mod label;
pub mod look;
pub mod names;
pub mod odds;
pub mod outfit;
pub mod problem;
pub mod reference;
pub mod shelf;

//! The product as its users meet it: the real binary, on a real database, over HTTP.
//!
//! The clerk reads petitions here. `end2end` and the tests of `mind` run a real model.
#![cfg(test)]

mod archive;
mod commands;
mod durability;
mod fixes;
mod harness;
mod ledger;
mod limits;
mod pages;
mod petitions;
mod pictures;
mod screening;
mod stream;

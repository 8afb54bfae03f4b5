//! The product as its users meet it: the real binary, on a real database, over HTTP.
//!
//! The clerk reads petitions here, unless a test names a model.
#![cfg(test)]

mod access;
mod archive;
mod commands;
mod desk;
mod durability;
mod erasure;
mod find;
mod fixes;
mod harness;
mod judge;
mod ledger;
mod limits;
mod moderator;
mod pages;
mod petitions;
mod pictures;
mod screening;
mod stream;

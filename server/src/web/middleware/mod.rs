//! One file a middleware.

pub mod address;
pub mod flood;
pub mod form;
pub mod headers;
pub mod origin;
pub mod visitor;

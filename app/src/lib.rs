//! The pages, islands and server functions.

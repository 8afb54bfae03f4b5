//! The nemocity binary.

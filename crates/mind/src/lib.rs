//! Reads a petition and writes its permit.

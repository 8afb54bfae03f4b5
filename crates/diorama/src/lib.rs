//! Turns a city and a time into shapes.

//! Draws a diorama with WebGL2.

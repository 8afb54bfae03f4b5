//! The judge on texts that it was not trained on.

//! How a village is looked at.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    Traffic,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    pub lens: Option<Lens>,
}

//! Where a visitor on foot can go.

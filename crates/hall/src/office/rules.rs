//! What moderators have laid down, kept at hand for every petition.

use std::sync::{Arc, PoisonError};

use super::{Error, Hall, desk::Lists, screening::Screen};
use crate::wire::Intake;

#[derive(Clone, Default)]
pub(super) struct Rules {
    pub intake: Intake,
    lists: Arc<Lists>,
    screen: Arc<Screen>,
}

impl Hall {
    pub(super) fn rules(&self) -> Rules {
        self.0.rules.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn screen(&self) -> Arc<Screen> {
        self.rules().screen
    }

    pub(super) async fn read_rules(&self) -> Result<(), Error> {
        let (mut rules, lists) = (self.rules(), self.0.store.lists().await?);
        rules.intake = self.0.store.intake().await?;
        if lists != *rules.lists {
            rules.screen = Arc::new(Screen::new(&lists.blocked, &lists.allowed));
            rules.lists = Arc::new(lists);
        }
        *self.0.rules.write().unwrap_or_else(PoisonError::into_inner) = rules;
        Ok(())
    }
}

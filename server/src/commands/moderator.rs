//! `nemocity moderator`.

use std::io::{self, IsTerminal};

use anyhow::ensure;
use hall::desk::Roster;
use tokio::runtime::Runtime;

use crate::cli::{ModeratorCommand, Moderators};

pub fn moderator(Moderators { command, database }: &Moderators) -> anyhow::Result<()> {
    let path = database.path()?;
    let may_create = matches!(command, ModeratorCommand::Add { .. });
    ensure!(may_create || path.exists(), hall::Error::NoCity(path));
    Runtime::new()?.block_on(async {
        let roster = Roster::open(&path).await?;
        let outcome = run(&roster, command).await;
        roster.close().await;
        outcome?.inspect(|done| eprintln!("{done} of the city in {}", path.display()));
        Ok(())
    })
}

/// What changed, if anything did.
async fn run(roster: &Roster, command: &ModeratorCommand) -> anyhow::Result<Option<String>> {
    Ok(match command {
        ModeratorCommand::Add { name } => {
            roster.add(name, password).await?;
            Some(format!("{} can now sign in at /admin", name.trim()))
        }
        ModeratorCommand::Remove { name } => {
            roster.remove(name).await?;
            Some(format!("{} is no longer a moderator", name.trim()))
        }
        ModeratorCommand::List => {
            roster.names().await?.iter().for_each(|name| println!("{name}"));
            None
        }
    })
}

/// It is never an argument, which other users of the machine could read.
fn password() -> io::Result<String> {
    if !io::stdin().is_terminal() {
        let nothing = || io::Error::other("there is no password on standard input");
        return io::stdin().lines().next().ok_or_else(nothing)?;
    }
    let password = rpassword::prompt_password("Password: ")?;
    if password != rpassword::prompt_password("Again: ")? {
        return Err(io::Error::other("the two passwords differ"));
    }
    Ok(password)
}

//! The `nemocity` binary.

mod cli;
mod commands;
mod web;

use std::{io::IsTerminal, process::ExitCode};

use clap::Parser;
use cli::{Cli, Command, ModelCommand};
use tracing_subscriber::EnvFilter;

fn main() -> ExitCode {
    let Cli { command } = Cli::parse();
    let filter = EnvFilter::try_from_default_env();
    tracing_subscriber::fmt()
        .with_env_filter(
            filter.unwrap_or_else(|_| "error,nemocity=info,hall=info,mind=info".into()),
        )
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .init();
    let outcome = match command {
        Command::Serve(settings) => commands::serve(*settings),
        Command::Plan(model) => commands::plan(&model.into()),
        Command::Grow(settings) => commands::grow(&settings),
        Command::Export(database) => commands::export(&database),
        Command::Import(settings) => commands::import(&settings),
        Command::Screen(model) => commands::screen(&model.into()),
        Command::Moderator(settings) => commands::moderator(&settings),
        Command::Model(ModelCommand::Fetch(model)) => commands::fetch(&model.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

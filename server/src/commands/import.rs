//! `nemocity import`.

use std::{
    fs::File,
    io::{self, BufReader, Read},
};

use anyhow::anyhow;
use hall::archive::{self, Scrutiny};
use indicatif::{ProgressBar, ProgressStyle};
use tokio::runtime::Runtime;

use crate::cli::Import;

pub fn import(Import { file, trusted, database }: &Import) -> anyhow::Result<()> {
    let database = database.path()?;
    let scrutiny = if *trusted { Scrutiny::Trusting } else { Scrutiny::Full };
    let bar =
        ProgressBar::no_length().with_style(ProgressStyle::with_template("{wide_bar} {bytes}")?);
    let source: Box<dyn Read> = if file.as_os_str() == "-" {
        Box::new(io::stdin())
    } else {
        let opened = File::open(file)
            .map_err(|error| anyhow!("{} cannot be opened: {error}", file.display()))?;
        bar.set_length(opened.metadata()?.len());
        Box::new(opened)
    };
    let importing = archive::import(&database, BufReader::new(bar.wrap_read(source)), scrutiny);
    let totals = Runtime::new()?.block_on(importing);
    bar.finish_and_clear();
    println!("The city is in {}: {}.", database.display(), totals?);
    Ok(())
}

//! `nemocity grow`.

use indicatif::ProgressBar;

use crate::cli::Grow;

pub fn grow(settings: &Grow) -> anyhow::Result<()> {
    let (database, bar) = (settings.database.path()?, ProgressBar::new(settings.buildings.into()));
    let growing = hall::grow(&database, settings.buildings, settings.seed, |census| {
        bar.set_position(census.buildings.into());
    });
    let census = tokio::runtime::Runtime::new()?.block_on(growing)?;
    bar.finish_and_clear();
    let city::Census { buildings, residents, .. } = census;
    println!(
        "The city in {} has {buildings} buildings and {residents} residents.",
        database.display()
    );
    Ok(())
}

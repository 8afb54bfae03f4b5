//! `nemocity model fetch`.

use super::progress;

pub fn fetch(settings: &mind::Settings) -> anyhow::Result<()> {
    let folder = progress::shown(|report| mind::fetch(settings, report))?;
    println!("The model is ready in {}", folder.display());
    Ok(())
}

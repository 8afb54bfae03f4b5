//! A model's progress on standard error: a bar on a terminal, and a line now and then elsewhere.

use std::cell::RefCell;

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use mind::Progress;

const BAR: &str = "{msg} {wide_bar} {bytes}/{total_bytes}, {eta} left";

pub fn shown<T>(work: impl FnOnce(&dyn Fn(Progress)) -> T) -> T {
    let style = ProgressStyle::with_template(BAR).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::no_length().with_style(style);
    let last_line = RefCell::new(String::new());
    let outcome = work(&|progress| {
        let (step, done, total) = match progress {
            Progress::Downloading { file, done, total } => {
                (format!("Downloading {file}"), done, total)
            }
            Progress::Exporting { done, total } => ("Exporting to ONNX".to_owned(), done, total),
            Progress::Loading => return,
        };
        if bar.is_hidden() {
            let line =
                format!("{step}: {}% of {}", 5 * done / total.max(1) * 20, HumanBytes(total));
            if last_line.replace(line.clone()) != line {
                eprintln!("{line}");
            }
        } else {
            bar.set_message(step);
            bar.set_length(total);
            bar.set_position(done);
        }
    });
    bar.finish_and_clear();
    outcome
}

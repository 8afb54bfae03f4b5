//! The model's own thread, and the clerk who stands in whenever it cannot answer.

use std::{
    sync::{Arc, Mutex, PoisonError, Weak, mpsc},
    thread,
    time::Duration,
};

use city::{Author, Repair, traffic::Study};
use mind::{Advice, Model, ModelChoice, Progress, SecondReader};
use tokio::{
    sync::{oneshot, watch},
    task::spawn_blocking,
    time::{Instant, timeout, timeout_at},
};

use super::{Examiner, Hall, Verdict, reading};
use crate::wire::Reader;

/// How long a visitor waits for the model before the clerk takes over.
const PATIENCE: Duration = Duration::from_secs(60);
/// How long after start-up petitions still wait for the judge, who may be downloading MiniLM.
const JUDGE_PATIENCE: Duration = Duration::from_secs(60);
/// A model that failed to load, perhaps for want of a network, is tried again this often.
const RETRY: Duration = Duration::from_secs(600);
/// Smaller files are not weights, and come too quickly for a percentage to mean anything.
const WEIGHTS_BYTES: u64 = 100_000_000;

/// The summary that the next petition will come with, until the model has read it.
type Homework = Arc<Mutex<Option<String>>>;
type Job = Box<dyn FnOnce(&Examiner, &mut Model) + Send>;

pub(super) struct Readers {
    hall: Hall,
    examiner: Arc<Examiner>,
    jobs: mpsc::Sender<Job>,
    homework: Homework,
    second_reader: SecondReader,
    /// Whether the judge has made its first try at loading, and when to stop waiting for that.
    judge_has_tried: (watch::Receiver<bool>, Instant),
}

impl Readers {
    /// Returns at once; the model loads in the background.
    pub fn start(hall: &Hall, settings: mind::Settings) -> Self {
        let examiner = Arc::new(Examiner::default());
        let (jobs, inbox) = mpsc::channel();
        let homework = Homework::default();
        let (has_tried, heard) = watch::channel(false);
        let pupil = Arc::downgrade(&examiner);
        thread::spawn(move || train(&pupil, &has_tried));
        let (second_reader, judge_has_tried) =
            (settings.judge, (heard, Instant::now() + JUDGE_PATIENCE));
        if settings.model != ModelChoice::Clerk {
            hall.record().set_reader(Reader::Loading);
            let (desk, colleague, tray) =
                (hall.clone(), Arc::clone(&examiner), Arc::clone(&homework));
            thread::spawn(move || staff_the_desk(&desk, &colleague, &settings, &inbox, &tray));
        }
        Self { hall: hall.clone(), examiner, jobs, homework, second_reader, judge_has_tried }
    }

    /// Lets the model read the city's summary while nobody is waiting, as soon as it is on duty.
    pub fn prepare(&self, summary: String) {
        *self.homework.lock().unwrap_or_else(PoisonError::into_inner) = Some(summary);
        if matches!(self.hall.record().reader(), Reader::Model { .. }) {
            _ = self.jobs.send(Box::new(|_, _| ()));
        }
    }

    /// For moderators, why a petition should be held: what sort of harm, who judged, how sure.
    pub async fn doubt(&self, petition: &str) -> Option<String> {
        let (mut has_tried, deadline) = self.judge_has_tried.clone();
        if timeout_at(deadline, has_tried.wait_for(|&it| it)).await.is_err() {
            tracing::warn!("the judge is still loading, and has only the word tables");
        }
        let (examiner, copy) = (Arc::clone(&self.examiner), petition.to_owned());
        let Ok(first) = spawn_blocking(move || examiner.weigh(&copy)).await else {
            return Some("The judge failed, so nothing is known of its meaning.".to_owned());
        };
        if !first.needs(self.second_reader) {
            return first.doubt();
        }
        let copies = (petition.to_owned(), first.clone());
        let second = self.ask(move |_, model| Examiner::reconsider(model, &copies.0, copies.1));
        second.await.and_then(Result::ok).unwrap_or(first).doubt()
    }

    pub async fn read(&self, petition: &str, summary: &str) -> Verdict {
        let screen = self.hall.screen();
        let copies = (petition.to_owned(), summary.to_owned(), Arc::clone(&screen));
        match self
            .ask(move |examiner, model| examiner.by_model(&copies.2, model, &copies.0, &copies.1))
            .await
        {
            Some(Ok(verdict)) => verdict,
            Some(Err(cause)) => self.examiner.instead(&screen, petition, summary, cause),
            None => self.examiner.by_clerk(&screen, petition, summary),
        }
    }

    /// None if the study has no candidate.
    pub async fn advise(&self, study: &Study) -> Option<Advice> {
        let (mut advice, copy) = (Advice::by_the_figures(study, Author::Clerk)?, study.clone());
        let screen = self.hall.screen();
        match self
            .ask(move |examiner, model| reading::advice(examiner, &screen, model, &copy))
            .await
            .map(Result::flatten)
        {
            Some(Ok(models)) => advice = models,
            Some(Err(cause)) => {
                let note = format!("{cause}, so the clerk chose.");
                advice.paperwork.repairs.push(Repair { field: "choice".to_owned(), note });
            }
            None => {}
        }
        Some(advice)
    }

    /// None if no model is on duty. An error says why it did not answer.
    async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Examiner, &mut Model) -> T + Send + 'static,
    ) -> Option<Result<T, &'static str>> {
        if !matches!(self.hall.record().reader(), Reader::Model { .. }) {
            return None;
        }
        let (reply, answer) = oneshot::channel();
        // If the thread is gone the job is dropped here, and the wait below ends at once.
        _ = self.jobs.send(Box::new(move |examiner, model| _ = reply.send(job(examiner, model))));
        Some(match timeout(PATIENCE, answer).await {
            Ok(answer) => answer.map_err(|_| "The model stopped"),
            Err(_) => {
                tracing::error!("the model has not answered; the clerk reads until it does");
                self.hall.record().set_reader(Reader::Failed);
                Err("The model took too long")
            }
        })
    }
}

/// Tries for MiniLM until it loads or city hall closes. The judge has it first, since petitions
/// wait for the judge and not for the clerk.
fn train(examiner: &Weak<Examiner>, has_tried: &watch::Sender<bool>) {
    while let Some(examiner) = examiner.upgrade() {
        let is_trained = examiner.train_judge(&|_| ());
        has_tried.send_replace(true);
        if is_trained {
            return examiner.train_clerk();
        }
        drop(examiner);
        thread::sleep(RETRY);
    }
}

/// Says that the model is gone when its thread ends, by a panic too.
struct OnDuty<'a>(&'a Hall);

impl Drop for OnDuty<'_> {
    fn drop(&mut self) {
        self.0.record().set_reader(Reader::Failed);
    }
}

fn staff_the_desk(
    hall: &Hall,
    examiner: &Examiner,
    settings: &mind::Settings,
    inbox: &mpsc::Receiver<Job>,
    homework: &Homework,
) {
    let _on_duty = OnDuty(hall);
    let Some(mut model) = load(hall, settings, inbox) else { return };
    tracing::info!("{} is reading petitions", model.name());
    loop {
        hall.record().set_reader(Reader::Model { name: model.name().to_owned() });
        let summary = homework.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(Err(error)) = summary.map(|summary| model.prepare(&summary)) {
            tracing::warn!("the model could not read the city's summary: {error}");
        }
        let Ok(job) = inbox.recv() else { return };
        job(examiner, &mut model);
    }
}

/// Tries until the model loads or city hall closes.
fn load(hall: &Hall, settings: &mind::Settings, inbox: &mpsc::Receiver<Job>) -> Option<Model> {
    let report = |progress: Progress| {
        let reader = match progress {
            // In steps of five: every viewer is told of each.
            Progress::Downloading { done, total, .. } if total > WEIGHTS_BYTES => {
                Reader::Downloading { percent: (20 * done / total) as u8 * 5 }
            }
            _ => Reader::Loading,
        };
        if hall.record().set_reader(reader.clone()) {
            match reader {
                Reader::Downloading { percent } => {
                    tracing::info!("downloading the model: {percent}%");
                }
                _ => tracing::info!("preparing the model"),
            }
        }
    };
    tracing::info!("loading the model; the clerk reads petitions until it is ready");
    loop {
        match Model::load(settings, &report) {
            Ok(model) => return model,
            Err(error) => {
                tracing::error!(
                    "the clerk is reading petitions, because the model failed: {error}"
                );
            }
        }
        hall.record().set_reader(Reader::Failed);
        if inbox.recv_timeout(RETRY).is_err_and(|end| end == mpsc::RecvTimeoutError::Disconnected) {
            return None;
        }
    }
}

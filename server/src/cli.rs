//! The command line. Every setting is both a flag and an environment variable.

use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use anyhow::{Context, bail};
use axum::http::Uri;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use directories::BaseDirs;
use hall::Limits;
use ipnet::IpNet;

/// One tiny city that everyone builds together.
#[derive(Parser)]
#[command(name = "nemocity", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the city and print its address
    Serve(Box<Serve>),
    /// Read a petition from each line of input and write its permit as a line of JSON; builds nothing
    Plan(Model),
    /// Screen each line of input and write the verdict as a line of JSON
    Screen(Model),
    /// Grow a sample city in a database that has no visitors' petitions
    Grow(Grow),
    /// Write all that is public of the city to standard output, as JSON Lines
    Export(Database),
    /// Put an exported city into a database that holds none
    Import(Import),
    /// Manage the language model
    #[command(subcommand)]
    Model(ModelCommand),
    /// Manage who may sign in at /admin; the city need not be stopped
    Moderator(Moderators),
}

#[derive(Args)]
pub struct Moderators {
    #[command(subcommand)]
    pub command: ModeratorCommand,

    #[command(flatten)]
    pub database: Database,
}

#[derive(Subcommand)]
pub enum ModeratorCommand {
    /// Add one. The password is asked for, or is the first line of standard input
    Add { name: String },
    /// Print their names
    List,
    /// Remove one, which signs them out everywhere
    Remove { name: String },
}

#[derive(Subcommand)]
pub enum ModelCommand {
    /// Download and export the model, so that the city starts with it
    Fetch(Model),
}

#[derive(Args)]
pub struct Serve {
    /// The address and port to listen on
    #[arg(long, env = "CITY_ADDR", default_value = "127.0.0.1:3000", value_parser = socket)]
    pub addr: SocketAddr,

    /// What the city is called on its pages: 1 to 24 characters, in any script
    #[arg(long, env = "CITY_NAME", default_value = app::DEFAULT_NAME, value_parser = name)]
    pub name: String,

    #[command(flatten)]
    database: Database,

    #[command(flatten)]
    pub model: Model,

    /// Each visitor's allowance; an address gets ten times as many
    #[arg(long, env = "CITY_PETITIONS_PER_HOUR", default_value_t = 3, value_parser = value_parser!(u16).range(1..))]
    petitions_per_hour: u16,

    /// `off` lifts every allowance and per-address cap, for private demos and load tests
    #[arg(long, env = "CITY_LIMITS", default_value = "on", ignore_case = true)]
    limits: Switch,

    /// The address that visitors use, when a proxy stands in front: https://city.example
    #[arg(long, env = "CITY_PUBLIC_URL", default_value = "", hide_default_value = true, value_parser = public_url)]
    pub public_url: PublicUrl,

    /// The proxies whose X-Forwarded headers are believed: addresses or networks, with commas
    #[arg(long, env = "CITY_TRUSTED_PROXIES", default_value = "127.0.0.0/8,::1", value_parser = networks)]
    pub trusted_proxies: Networks,

    /// One server does everything, because a SQLite file cannot be shared
    #[arg(long, env = "CITY_ROLE", default_value = "all", value_parser = ["all"])]
    role: String,
}

// Under these names clap takes each as one value, which may then be empty.
type PublicUrl = Option<Uri>;
type Networks = Vec<IpNet>;

#[derive(Args)]
pub struct Grow {
    /// How many buildings the city is to have in all
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub buildings: u32,

    /// The same seed grows the same city
    #[arg(long, default_value_t = 1)]
    pub seed: u32,

    #[command(flatten)]
    pub database: Database,
}

#[derive(Args)]
pub struct Import {
    /// What `nemocity export` wrote, or `-` for standard input
    pub file: PathBuf,

    /// Take words that screening would stop and dates in the future, from a file that you trust
    #[arg(long)]
    pub trusted: bool,

    #[command(flatten)]
    pub database: Database,
}

#[derive(Args)]
pub struct Database {
    /// The city's SQLite file [default: nemocity/city.db in your data folder]
    #[arg(long, env = "CITY_DATABASE", global = true)]
    database: Option<PathBuf>,
}

#[derive(Args, Clone)]
pub struct Model {
    /// `auto`, a Hugging Face id, a folder, or `clerk` for no language model
    #[arg(long, env = "CITY_MODEL", default_value = "auto")]
    model: mind::ModelChoice,

    /// `auto`, `cpu`, `cuda` or `tensorrt`
    #[arg(long, env = "CITY_DEVICE", default_value = "auto")]
    device: mind::Device,

    /// How much of a permit the model writes: `auto`, `words` or `whole`
    #[arg(long, env = "CITY_REMIT", default_value = "auto")]
    remit: mind::Remit,

    /// Whether the model is a second reader of petitions that may be hateful: `auto`, `on` or `off`
    #[arg(long, env = "CITY_JUDGE", default_value = "auto")]
    judge: mind::SecondReader,

    /// Where exported models are kept [default: nemocity/models in your cache folder]
    #[arg(long, env = "CITY_MODEL_CACHE")]
    model_cache: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Switch {
    On,
    Off,
}

impl Database {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        Ok(match &self.database {
            Some(url) if url.to_string_lossy().contains("://") => {
                bail!("CITY_DATABASE takes the path of a SQLite file, not a URL")
            }
            Some(path) => path.clone(),
            None => BaseDirs::new()
                .context("there is no home folder to keep the city in: set CITY_DATABASE")?
                .data_dir()
                .join("nemocity/city.db"),
        })
    }
}

impl Serve {
    pub fn hall(&self) -> anyhow::Result<hall::Settings> {
        let limits = match self.limits {
            Switch::On => Limits::On { petitions_per_hour: self.petitions_per_hour.into() },
            Switch::Off => Limits::Off,
        };
        Ok(hall::Settings { database: self.database.path()?, limits })
    }
}

impl From<Model> for mind::Settings {
    fn from(Model { model, device, remit, judge, model_cache }: Model) -> Self {
        let cache = model_cache.unwrap_or_else(mind::default_cache);
        Self { model, device, remit, judge, cache }
    }
}

fn name(text: &str) -> Result<String, String> {
    const LONGEST: usize = 24;
    let name = city::text::tidy(text);
    match city::text::length(&name) {
        1..=LONGEST => Ok(name),
        length => Err(format!("expected a name of 1 to {LONGEST} characters, not {length}")),
    }
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().ok().and_then(|mut all| all.next());
    found.ok_or("expected a host and a port, such as 127.0.0.1:3000")
}

fn public_url(text: &str) -> Result<PublicUrl, &'static str> {
    let is_site =
        |url: &Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.path() == "/";
    match text.trim().parse().ok().filter(is_site) {
        None if !text.trim().is_empty() => {
            Err("expected a URL with no path, such as https://city.example")
        }
        url => Ok(url),
    }
}

fn networks(text: &str) -> Result<Networks, &'static str> {
    let network = |text: &str| text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    let all = text.split(',').map(str::trim).filter(|text| !text.is_empty()).map(network);
    all.collect::<Result<_, _>>().map_err(|_| "expected addresses or networks, such as 10.0.0.0/8")
}

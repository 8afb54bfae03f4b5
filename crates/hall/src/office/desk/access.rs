//! Signing in and out.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use city::text;
use sha2::{Digest, Sha256};
use tokio::{sync::Semaphore, task::spawn_blocking};

use super::{Deed, Denial, Desk};
use crate::{Caller, Error, Hall, now, random_id};

pub const LOGIN_HOURS: u32 = 12;
/// Wrong passwords are remembered for this many seconds.
const GRUDGE: f64 = 900.0;
const TRIES_AN_ADDRESS: u32 = 5;
/// Past this many in the whole city each address has one try. Locking a name instead would let a
/// raid keep its moderators out.
const TRIES_IN_ALL: u32 = 50;

/// Argon2 takes 19 MB and a core.
static HASHING: Semaphore = Semaphore::const_new(1);

/// What a login's cookie holds. The database has only its hash.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    fn hash(&self) -> String {
        Sha256::digest(&self.0).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Names are told apart without regard to case.
pub(super) fn id_of(name: &str) -> String {
    text::tidy(name).to_lowercase()
}

/// Keyboards compose accents differently, and a pasted password may bring a line's ending.
pub(super) fn hash(password: &str) -> Result<String, Error> {
    let hash = Argon2::default().hash_password(text::tidy(password).as_bytes());
    Ok(hash.map_err(std::io::Error::other)?.to_string())
}

/// It takes as long for a name that nobody has.
fn verify(password: &str, stored: Option<&str>) -> bool {
    match stored {
        Some(stored) => {
            Argon2::default().verify_password(text::tidy(password).as_bytes(), stored).is_ok()
        }
        None => {
            _ = std::hint::black_box(hash(password));
            false
        }
    }
}

impl Hall {
    pub async fn has_moderators(&self) -> Result<bool, Error> {
        self.0.store.has_moderators().await
    }

    pub async fn sign_in(
        &self,
        caller: &Caller,
        name: &str,
        password: String,
    ) -> Result<Token, Denial> {
        let (store, t) = (&self.0.store, now());
        let may_try = |own, all| own < if all < TRIES_IN_ALL { TRIES_AN_ADDRESS } else { 1 };
        let knock =
            store.knock(caller, (t - GRUDGE, t), may_try).await?.ok_or(Denial::Throttled)?;
        let account = store.moderator(&id_of(name)).await?;
        let turn = HASHING.acquire().await;
        let verified = spawn_blocking(move || {
            let _turn = turn;
            let is_right = verify(&password, account.as_ref().map(|(_, stored)| &**stored));
            account.filter(|_| is_right)
        });
        let (name, stored) = verified.await.map_err(Error::from)?.ok_or(Denial::WrongPassword)?;

        let token = Token(random_id().map_err(Error::from)?);
        let mut sitting = store.sitting().await?;
        if !sitting
            .admit(
                (knock, &caller.visitor),
                &token.hash(),
                &stored,
                t + f64::from(LOGIN_HOURS * 3600),
            )
            .await?
        {
            return Err(Denial::WrongPassword);
        }
        sitting.commit(&name, &Deed::new("Signed in"), t).await?;
        Ok(token)
    }

    /// None without a login, and once it has expired or been revoked.
    pub async fn desk(&self, token: Option<Token>) -> Result<Option<Desk>, Error> {
        let Some(token) = token else { return Ok(None) };
        let moderator = self.0.store.signed_in(&token.hash(), now()).await?;
        Ok(moderator.map(|moderator| Desk { hall: self.clone(), moderator, token }))
    }
}

impl Desk {
    pub async fn sign_out(self, everywhere: bool) -> Result<(), Error> {
        let mut sitting = self.hall.0.store.sitting().await?;
        sitting.revoke(&self.token.hash(), everywhere).await?;
        let deed = Deed::new(if everywhere { "Signed out everywhere" } else { "Signed out" });
        sitting.commit(&self.moderator, &deed, now()).await?;
        self.hall.stir();
        Ok(())
    }
}

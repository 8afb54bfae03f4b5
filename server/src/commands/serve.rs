//! `nemocity serve`.

use std::{io::ErrorKind, net::SocketAddr, time::Duration};

use anyhow::{anyhow, bail};
use axum::serve::ListenerExt;
use hall::Hall;
use tokio::{net::TcpListener, runtime::Runtime, signal, sync::oneshot, time::timeout};

use crate::{cli::Serve, web};

/// How long requests under way get to finish once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(3);

pub fn serve(settings: Serve) -> anyhow::Result<()> {
    Runtime::new()?.block_on(run(settings))
}

async fn run(settings: Serve) -> anyhow::Result<()> {
    let hall_settings = settings.hall()?;
    let assets = web::Assets::find(settings.name.clone())?;
    let listener = listen(settings.addr).await?;
    let address = listener.local_addr()?;
    let hall = Hall::open(&hall_settings).await?;
    tracing::info!("the city is kept in {}", hall_settings.database.display());

    let city_hall = tokio::spawn(hall.work(settings.model.clone().into()));
    let server = web::Server::new(hall, assets, &settings, hall_settings.limits);
    tokio::spawn(server.clone().keep_house());
    let (stop, stopped) = oneshot::channel();
    let service = web::router(server.clone()).into_make_service_with_connect_info::<SocketAddr>();
    // The stream's messages are small, and must not wait for one another.
    let listener = listener.tap_io(|socket| _ = socket.set_nodelay(true));
    let serving =
        axum::serve(listener, service).with_graceful_shutdown(async { _ = stopped.await });
    let serving = tokio::spawn(serving.into_future());
    println!("NEMOCITY is open at http://{address}");

    tokio::select! {
        asked = asked_to_stop() => asked?,
        // A server that took petitions and never read them would be worse than none.
        Err(panic) = city_hall => bail!("city hall stopped: {panic}"),
    }
    server.end_streams();
    _ = stop.send(());
    _ = timeout(GRACE, serving).await;
    Ok(())
}

async fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use: stop what is using it, or set CITY_ADDR to another port")
        }
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

#[cfg(unix)]
async fn asked_to_stop() -> std::io::Result<()> {
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    tokio::select! {
        interrupted = signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
use signal::ctrl_c as asked_to_stop;

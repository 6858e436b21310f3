//! The operator's commands. All but the move to Postgres work beside a running server.

use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use clap::Subcommand;
use indicatif::{ProgressBar, ProgressStyle};
use meldroom_protocol::Player;
use meldroom_store::{Store, TokenKind};

use crate::config::{Database, Listen, Site, values};
use crate::{links, network};

#[derive(Subcommand)]
pub enum Command {
    /// Save the SQLite database to a new file, also while the server runs
    Backup {
        file: PathBuf,
        #[command(flatten)]
        database: Database,
    },
    /// Copy everything from SQLite into an empty Postgres database; stop the server first
    MoveToPostgres {
        /// postgres://USER:PASSWORD@HOST/DATABASE
        target: String,
        #[command(flatten)]
        database: Database,
    },
    /// Delete a player: their tokens end, and their matches keep neither their name nor their id
    RemovePlayer {
        /// An id, or a name that only one player has
        player: String,
        #[command(flatten)]
        database: Database,
    },
    /// Print a link that lets a player back in who has lost their cookie
    RecoveryLink {
        /// An id, or a name that only one player has
        player: String,
        #[command(flatten)]
        database: Database,
        #[command(flatten)]
        site: Site,
        #[command(flatten)]
        listen: Listen,
    },
    /// Make one player of two who are one person
    MergePlayers {
        /// The player who goes: an id, or a name that only one player has
        from: String,
        /// The player who stays, and gets the other's matches
        into: String,
        #[command(flatten)]
        database: Database,
    },
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    let report = match command {
        Command::Backup { file, database } => {
            beside(&database, async |store| {
                store.backup(&file).await?;
                Ok(format!("Saved the {} to {}.", store.location(), file.display()))
            })
            .await?
        }
        Command::MoveToPostgres { target, database } => move_to_postgres(&database, &target).await?,
        Command::RemovePlayer { player, database } => {
            beside(&database, async |store| {
                let player = find(store, &player).await?;
                store.delete_player(player.id).await?;
                Ok(format!("Removed {}.", describe(&player)))
            })
            .await?
        }
        Command::RecoveryLink { player, database, site, listen } => {
            beside(&database, async |store| {
                let player = find(store, &player).await?;
                let issued = store.issue_token(player.id, TokenKind::Recovery).await?.context(JUST_DELETED)?;
                let base = network::url_for_others(&site, listen.address)
                    .unwrap_or_else(|| format!("http://localhost:{}/", listen.address.port()));
                eprintln!("Whoever opens this link becomes {}. Their earlier one has ended.", describe(&player));
                Ok(links::to_player(&base, &site, &issued.secret))
            })
            .await?
        }
        Command::MergePlayers { from, into, database } => {
            beside(&database, async |store| {
                let (from, into) = (find(store, &from).await?, find(store, &into).await?);
                ensure!(from.id != into.id, "both are the same player, {}", describe(&from));
                ensure!(store.merge_players(from.id, into.id).await?, JUST_DELETED);
                Ok(format!("Merged {} into {}.", describe(&from), describe(&into)))
            })
            .await?
        }
    };
    println!("{report}");
    Ok(())
}

const JUST_DELETED: &str = "the player has just been deleted";

async fn beside(
    database: &Database,
    work: impl AsyncFnOnce(&Store) -> anyhow::Result<String>,
) -> anyhow::Result<String> {
    let store = Store::open_beside(&database.url).await?;
    let report = work(&store).await;
    store.close().await;
    report
}

async fn move_to_postgres(database: &Database, target: &str) -> anyhow::Result<String> {
    let is_postgres = values::unquoted(target).to_ascii_lowercase().starts_with("postgres") && target.contains("://");
    // Opening as a server does keeps servers out meanwhile, but would make a file that is missing.
    Store::open_beside(&database.url).await?.close().await;
    let source = Store::open(&database.url).await?;
    ensure!(is_postgres, "the target must be a postgres:// URL");
    let target = Store::open(target).await?;
    let bar =
        ProgressBar::no_length().with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} rows, {eta} left")?);
    let copied = source
        .copy_to(&target, |done, all| {
            bar.set_length(all);
            bar.set_position(done);
        })
        .await;
    bar.finish_and_clear();
    tokio::join!(source.close(), target.close());
    copied?;
    let (rows, from, to) = (bar.position(), source.location(), target.location());
    Ok(format!("Copied {rows} rows from the {from} to the {to}. Set DATABASE_URL to it, and start the server."))
}

async fn find(store: &Store, id_or_name: &str) -> anyhow::Result<Player> {
    if let Ok(id) = id_or_name.parse() {
        return store.player(id).await?.with_context(|| format!("no player has the id {id}"));
    }
    match store.players_named(id_or_name.trim()).await?.as_slice() {
        [] => bail!("no player is called {id_or_name:?}"),
        [player] => Ok(player.clone()),
        several => {
            let ids: Vec<_> = several.iter().map(|player| player.id.to_string()).collect();
            bail!("{} players are called {id_or_name:?}; name one by id: {}", ids.len(), ids.join(", "))
        }
    }
}

fn describe(player: &Player) -> String {
    format!("{:?} ({})", player.name.as_str(), player.id)
}

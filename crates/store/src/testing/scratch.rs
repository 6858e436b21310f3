//! A database for one test.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

/// Names a Postgres server in which tests may make databases. Without it they run on SQLite.
const POSTGRES: &str = "MELDROOM_TEST_POSTGRES";

/// An empty database, which is removed when this is dropped.
pub struct Scratch {
    url: String,
    place: Place,
}

enum Place {
    Folder { _removed_on_drop: TempDir },
    Postgres { server: String, name: String },
}

impl Scratch {
    /// On Postgres if `MELDROOM_TEST_POSTGRES` names a server, else on SQLite.
    pub async fn new() -> Self {
        let Some(server) = std::env::var(POSTGRES).ok().filter(|url| !url.is_empty()) else { return Self::sqlite() };
        let name = format!("meldroom_test_{}", uuid::Uuid::new_v4().simple());
        administer(&server, format!("CREATE DATABASE {name}")).await.expect("a scratch database in Postgres");
        let url = format!("{server}{}dbname={name}", if server.contains('?') { '&' } else { '?' });
        Self { url, place: Place::Postgres { server, name } }
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let url = format!("sqlite://{}", folder.path().join("meldroom.db").display());
        Self { url, place: Place::Folder { _removed_on_drop: folder } }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.place, Place::Postgres { .. })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let Place::Postgres { server, name } = &self.place else { return };
        let remove = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(administer(server, format!("DROP DATABASE {name} WITH (FORCE)")))
        };
        // On a thread of its own, since the test's runtime cannot be blocked on from inside.
        if let Ok(Err(error)) = std::thread::scope(|scope| scope.spawn(remove).join()) {
            eprintln!("the scratch database {name} is left behind: {error}");
        }
    }
}

async fn administer(server: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(server).await?;
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await?;
    connection.close().await
}

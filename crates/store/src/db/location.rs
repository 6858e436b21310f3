//! Reads a database URL as people type it.

use std::fmt;
use std::path::PathBuf;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use sqlx::postgres::PgConnectOptions;

use crate::OpenError;

/// Where a database is. It is displayed without its password.
#[derive(Clone)]
pub(crate) enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    pub fn parse(url: &str) -> Result<Self, OpenError> {
        let url = url.trim();
        let url = ['"', '\''].iter().find_map(|&q| url.strip_prefix(q)?.strip_suffix(q)).unwrap_or(url);
        let (scheme, rest) = url.split_once(':').unwrap_or_default();
        match (scheme.to_ascii_lowercase().as_str(), rest.strip_prefix("//")) {
            ("sqlite" | "sqlite3", path) => sqlite(path.unwrap_or(rest)),
            ("postgres" | "postgresql", Some(rest)) => postgres(rest),
            (_, None) if [".db", ".sqlite", ".sqlite3"].iter().any(|end| url.ends_with(end)) => {
                Ok(Self::Sqlite(url.into()))
            }
            _ => Err(OpenError::Url("it must start with sqlite:// or postgres://".into())),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => {
                write!(f, "SQLite file {}", std::path::absolute(path).as_ref().unwrap_or(path).display())
            }
            Self::Postgres(options) => {
                write!(f, "Postgres database {} at ", options.get_database().unwrap_or(options.get_username()))?;
                match options.get_socket() {
                    Some(socket) => write!(f, "{}", socket.display()),
                    None => write!(f, "{}:{}", options.get_host(), options.get_port()),
                }
            }
        }
    }
}

fn sqlite(rest: &str) -> Result<Location, OpenError> {
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    if path == ":memory:" || query.contains("mode=memory") {
        return Err(OpenError::Url("a database in memory would lose every game; give a file, sqlite://PATH".into()));
    }
    if path.is_empty() {
        return Err(OpenError::Url("sqlite:// needs the path of a file after it".into()));
    }
    Ok(Location::Sqlite(percent_decode_str(path).decode_utf8_lossy().as_ref().into()))
}

/// People paste passwords unescaped, `@`, `/`, `#` and `?` included, so the password is taken to reach the last `@`
/// before the parameters.
fn postgres(rest: &str) -> Result<Location, OpenError> {
    let query_at = rest.match_indices('?').map(|(at, _)| at).find(|&at| is_query(&rest[at + 1..]));
    let (address, query) = query_at.map_or((rest, ""), |at| (&rest[..at], &rest[at + 1..]));
    let escape = |text| percent_encode(&percent_decode_str(text).collect::<Vec<_>>(), NON_ALPHANUMERIC).to_string();
    let address = match address.rsplit_once('@') {
        Some((login, host)) => match login.split_once(':') {
            Some((user, password)) => format!("{}:{}@{host}", escape(user), escape(password)),
            None => format!("{}@{host}", escape(login)),
        },
        None => address.to_owned(),
    };
    // The driver would log an unknown parameter with its value, which may be a misspelt password's.
    let (known, unknown): (Vec<_>, Vec<_>) = query.split_terminator('&').partition(|pair| is_known(key(pair)));
    for pair in unknown {
        tracing::warn!("ignoring the parameter `{}` of the database URL", key(pair));
    }
    let options = format!("postgres://{address}?{}", known.join("&")).parse().map_err(|error| match error {
        sqlx::Error::Configuration(cause) => OpenError::Url(cause.to_string()),
        other => OpenError::Url(other.to_string()),
    })?;
    Ok(Location::Postgres(Box::new(options)))
}

fn key(pair: &str) -> &str {
    pair.split_once('=').map_or("", |(key, _)| key)
}

fn is_query(text: &str) -> bool {
    is_known(key(text)) || (text.contains('=') && !text.contains('@'))
}

fn is_known(key: &str) -> bool {
    "application_name dbname host hostaddr options password port sslcert sslkey sslmode sslrootcert user"
        .split(' ')
        .any(|known| known == key)
}

#[cfg(test)]
mod tests {
    use sqlx::ConnectOptions;

    use super::*;

    #[test]
    fn a_password_may_be_pasted_unescaped() {
        for (typed, meant) in [
            ("plain", "plain"),
            ("p@ss", "p@ss"),
            ("a/b#c?d=e:f", "a/b#c?d=e:f"),
            ("p%40ss", "p@ss"),
            ("100%", "100%"),
            ("zwölf 12", "zwölf 12"),
        ] {
            let url = format!(" \"postgresql://ann:{typed}@127.0.0.1:5433/club?sslmode=disable\"\n");
            let location = Location::parse(&url).unwrap();
            assert_eq!(location.to_string(), "Postgres database club at 127.0.0.1:5433");
            let Location::Postgres(options) = location else { panic!("{url} is Postgres") };
            assert_eq!(percent_decode_str(options.to_url_lossy().password().unwrap()).decode_utf8().unwrap(), meant);
        }
    }

    #[test]
    fn a_sqlite_path_is_read_in_its_usual_spellings() {
        for (url, path) in [
            ("sqlite://games.db", "games.db"),
            ("sqlite:games.db", "games.db"),
            ("SQLite:///data/my%20games?mode=rwc", "/data/my games"),
            ("'/data/games.sqlite'", "/data/games.sqlite"),
        ] {
            assert!(matches!(Location::parse(url), Ok(Location::Sqlite(read)) if read.as_os_str() == path), "{url}");
        }
    }

    #[test]
    fn a_wrong_url_names_the_cause_and_not_the_password() {
        for (url, cause) in [
            ("mysql://ann:secret@127.0.0.1/club", "sqlite:// or postgres://"),
            ("", "sqlite:// or postgres://"),
            ("postgres://ann:secret@127.0.0.1:port/club", "port"),
            ("sqlite::memory:", "in memory"),
            ("sqlite://", "path"),
        ] {
            let message = Location::parse(url).err().unwrap().to_string();
            assert!(message.contains(cause) && !message.contains("secret"), "{url}: {message}");
        }
    }
}

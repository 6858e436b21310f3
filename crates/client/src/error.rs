//! What can go wrong.

use meldroom_protocol::{Problem, Refused, close};

type Cause = Box<dyn std::error::Error + Send + Sync>;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server's address cannot be used.
    #[error("\"{0}\" is no http or https address")]
    BadAddress(String),
    /// A route, or the socket's upgrade, answered with an error.
    #[error("{} ({} {})", .0.detail, .0.status, .0.code)]
    Problem(Box<Problem>),
    /// The room refused a message.
    #[error(transparent)]
    Refused(Box<Refused>),
    /// The socket has closed, with this code if the server gave one.
    #[error("the socket has closed{}", .0.map(|code| format!(" with code {code}")).unwrap_or_default())]
    Closed(Option<u16>),
    /// The server could not be reached.
    #[error("the connection failed: {0}")]
    Connection(#[source] Cause),
    /// The server sent something that is not in the protocol.
    #[error("the server's answer cannot be read: {0}")]
    Unreadable(#[source] Cause),
}

impl Error {
    /// The code of a refusal or a problem, such as `not_your_turn`.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Problem(problem) => Some(&problem.code),
            Self::Refused(refused) => Some(&refused.code),
            _ => None,
        }
    }

    /// Whether the same thing may work in a moment, over a new connection if the socket has closed.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Problem(problem) => problem.status == 429 || problem.status >= 500,
            Self::Refused(refused) => matches!(refused.code.as_str(), "unavailable" | "rate_limited"),
            Self::Closed(code) => !code.is_some_and(close::is_final),
            Self::Connection(_) => true,
            Self::BadAddress(_) | Self::Unreadable(_) => false,
        }
    }

    pub(crate) fn connection(cause: impl Into<Cause>) -> Self {
        Self::Connection(cause.into())
    }

    pub(crate) fn unreadable(cause: impl Into<Cause>) -> Self {
        Self::Unreadable(cause.into())
    }

    /// An error answer. One that is no problem document comes from a proxy on the way.
    pub(crate) fn from_answer(status: u16, body: &[u8]) -> Self {
        match serde_json::from_slice(body) {
            Ok(problem) => Self::Problem(problem),
            Err(_) => Self::connection(format!("the answer has status {status}")),
        }
    }
}

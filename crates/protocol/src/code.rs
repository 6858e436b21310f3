//! Room codes, which people read aloud and type.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// Six characters that name a room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
#[schema(value_type = String, example = "KM7R4X")]
pub struct RoomCode([u8; RoomCode::LENGTH]);

/// The text is no room code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code is six letters and digits, such as KM7R4X")]
pub struct BadRoomCode;

impl RoomCode {
    const LENGTH: usize = 6;
    /// No two of these look alike, and there is no 0, O, 1, I or L.
    const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTVWXYZ3479";

    /// Spells a code from `pick`, which gives a random number below its argument.
    pub fn spell(mut pick: impl FnMut(usize) -> usize) -> Self {
        let letters = Self::ALPHABET.len();
        Self(std::array::from_fn(|_| Self::ALPHABET[pick(letters) % letters]))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// Reads a code in any letter case, with spaces or hyphens, or inside a room's link.
impl FromStr for RoomCode {
    type Err = BadRoomCode;

    fn from_str(text: &str) -> Result<Self, BadRoomCode> {
        let path = text.split(['?', '#']).next().unwrap_or(text);
        let typed = path.rsplit_once("/r/").and_then(|(_, rest)| rest.split('/').next()).unwrap_or(text);
        let compact: String = typed.chars().filter(|c| !c.is_whitespace() && *c != '-').collect();
        let code: [u8; Self::LENGTH] = compact.to_ascii_uppercase().into_bytes().try_into().map_err(|_| BadRoomCode)?;
        if code.iter().all(|letter| Self::ALPHABET.contains(letter)) { Ok(Self(code)) } else { Err(BadRoomCode) }
    }
}

impl TryFrom<String> for RoomCode {
    type Error = BadRoomCode;

    fn try_from(text: String) -> Result<Self, BadRoomCode> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.as_str().to_owned()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for (typed, code) in [
            ("KM7R4X", Some("KM7R4X")),
            (" km7 r4x\n", Some("KM7R4X")),
            ("km7-r4x", Some("KM7R4X")),
            ("https://example.org/games/r/km7r4x?key=a/r/b#top", Some("KM7R4X")),
            ("example.org/r/KM7R4X/tv", Some("KM7R4X")),
            ("KM7R4", None),
            ("KM7R4XX", None),
            ("KM0R4X", None),
            ("KM7Ré", None),
            ("", None),
        ] {
            assert_eq!(typed.parse::<RoomCode>().ok().map(String::from).as_deref(), code, "{typed}");
        }
    }
}

//! One tile or card, and its name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::names::shortened;

/// A colour or an animal. The order sorts the colours and the animals each as their rulebook does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Monkey,
    Elephant,
    /// Red tiles and rabbit cards are both written `R`, and never meet in one game.
    RedOrRabbit,
    Cat,
    Blue,
    Black,
    Orange,
}

impl Suit {
    pub const COLOURS: [Self; 4] = [Self::RedOrRabbit, Self::Blue, Self::Black, Self::Orange];
    /// In the order in which they lie on the board.
    pub const ANIMALS: [Self; 4] = [Self::Monkey, Self::Elephant, Self::RedOrRabbit, Self::Cat];
    const ALL: [Self; 7] =
        [Self::Monkey, Self::Elephant, Self::RedOrRabbit, Self::Cat, Self::Blue, Self::Black, Self::Orange];

    const fn letter(self) -> u8 {
        b"MERCBKO"[self as usize]
    }

    const fn top(self) -> u8 {
        match self {
            Self::Monkey | Self::Elephant | Self::Cat => 5,
            _ => NUMBERS,
        }
    }
}

const NUMBERS: u8 = 13;
const NUMBERED: u8 = Suit::ALL.len() as u8 * NUMBERS;
const UNNUMBERED: [(Tile, &str); 4] =
    [(Tile::JOKER, "J"), (Tile::STEAL, "steal"), (Tile::TAKE_TWO, "take_two"), (Tile::REVERSE, "reverse")];

/// A tile (`R7`, `B12`, `K1`, `O13`), an animal card or its field on the board (`M1`, `E2`, `R3`, `C5`), the joker
/// (`J`), or a surprise card (`steal`, `take_two`, `reverse`).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(feature = "schema", ts(type = "string"), schema(value_type = String, example = "R7"))]
pub struct Tile(u8); // Private, so always below KINDS.

impl Tile {
    pub(crate) const KINDS: usize = NUMBERED as usize + UNNUMBERED.len();
    pub const JOKER: Self = Self(NUMBERED);
    pub const STEAL: Self = Self(NUMBERED + 1);
    pub const TAKE_TWO: Self = Self(NUMBERED + 2);
    pub const REVERSE: Self = Self(NUMBERED + 3);

    /// None if the suit has no such number.
    pub const fn new(suit: Suit, number: u8) -> Option<Self> {
        if number >= 1 && number <= suit.top() { Some(Self(suit as u8 * NUMBERS + number - 1)) } else { None }
    }

    /// The suit and number; None for the joker and the surprise cards.
    pub const fn face(self) -> Option<(Suit, u8)> {
        if self.0 < NUMBERED { Some((Suit::ALL[(self.0 / NUMBERS) as usize], self.0 % NUMBERS + 1)) } else { None }
    }

    pub fn number(self) -> Option<u8> {
        self.face().map(|(_, number)| number)
    }

    pub const fn is_joker(self) -> bool {
        self.0 == Self::JOKER.0
    }

    pub const fn is_surprise(self) -> bool {
        self.0 > Self::JOKER.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// One tile for each index, rising. Those between the animals' 5 and the next suit are never counted.
    pub(crate) fn by_index() -> impl Iterator<Item = Self> {
        (0..Self::KINDS as u8).map(Self)
    }

    /// The name, written without allocating: tiles are most of what the server sends.
    fn name(self, buffer: &mut [u8; 3]) -> &str {
        let Some((suit, number)) = self.face() else { return UNNUMBERED[usize::from(self.0 - NUMBERED)].1 };
        let tens = usize::from(number / 10);
        *buffer = [suit.letter(), b'1', 0];
        buffer[1 + tens] = b'0' + number % 10;
        str::from_utf8(&buffer[..2 + tens]).unwrap_or_default()
    }
}

/// A word that names no tile of any game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown tile {0:?}")]
pub struct UnknownTile(String);

impl FromStr for Tile {
    type Err = UnknownTile;

    /// Letter case and surrounding space do not matter.
    fn from_str(text: &str) -> Result<Self, UnknownTile> {
        let name = text.trim();
        let numbered = |letter: u8, number: u8| {
            let suit = Suit::ALL.into_iter().find(|suit| suit.letter() == letter.to_ascii_uppercase())?;
            Self::new(suit, number)
        };
        let tile = match *name.as_bytes() {
            [letter, ones @ b'0'..=b'9'] => numbered(letter, ones - b'0'),
            [letter, tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => numbered(letter, (tens - b'0') * 10 + (ones - b'0')),
            _ => UNNUMBERED.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(tile, _)| tile),
        };
        tile.ok_or_else(|| UnknownTile(shortened(text)))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(&mut [0; 3]))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name(&mut [0; 3]))
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Name;

        impl de::Visitor<'_> for Name {
            type Value = Tile;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a tile's name, such as R7 or J")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Tile, E> {
                name.parse().map_err(E::custom)
            }
        }

        deserializer.deserialize_str(Name)
    }
}

/// Tiles as they are written in a sentence: `R4 R5 J`.
pub(crate) fn spelled(tiles: &[Tile]) -> String {
    tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}

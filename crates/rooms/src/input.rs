//! Reading a client's frame.

use meldroom_protocol::{ClientMessage, MessageId, Request, Turn};
use serde_json::Value;

use crate::RoomError;

/// An error quotes what it could not read, which may be as long as the frame.
const LONGEST_CAUSE: usize = 200;

/// A frame that its room must answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub id: Option<MessageId>,
    pub(crate) body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Message(ClientMessage),
    /// A move of an unknown kind or with an unknown tile. Seat and turn are checked before it is called a `bad_move`.
    UnknownMove {
        turn: Turn,
        cause: String,
    },
}

impl Input {
    /// Reads a frame, or says why not and under which id.
    pub fn read(frame: &str) -> Result<Self, (Option<MessageId>, RoomError)> {
        let cause: String = match serde_json::from_str(frame) {
            Ok(Request { id, message }) => return Ok(Self { id, body: Body::Message(message) }),
            Err(error) => error.to_string().chars().take(LONGEST_CAUSE).collect(),
        };
        let json: Value = serde_json::from_str(frame).unwrap_or_default();
        let id = json["id"].as_i64();
        let is_move =
            json["type"] == "move" && json["move"].is_object() || json["type"] == "draft" && json["table"].is_array();
        match json["turn"].as_i64() {
            Some(turn) if is_move && (id.is_some() || json["id"].is_null()) => {
                Ok(Self { id, body: Body::UnknownMove { turn, cause } })
            }
            _ => Err((id, RoomError::BadMessage { cause })),
        }
    }

    pub fn message(&self) -> Option<&ClientMessage> {
        match &self.body {
            Body::Message(message) => Some(message),
            Body::UnknownMove { .. } => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn an_unreadable_frame_keeps_its_id_where_it_has_one() {
        let deep = format!(r#"{{"id":4,"type":"sync","x":{}{}}}"#, "[".repeat(500), "]".repeat(500));
        for (frame, id) in [
            ("", None),
            ("[1]", None),
            (r#"{"id":1}"#, Some(1)),
            (r#"{"id":2,"type":"dance"}"#, Some(2)),
            (r#"{"id":3,"type":"move","move":{"kind":"draw"}}"#, Some(3)),
            (r#"{"id":"a","type":"move","turn":1,"move":{"kind":"draw"}}"#, None),
            (r#"{"id":1.5,"type":"sync"}"#, None),
            (&deep, None),
        ] {
            let (found, error) = Input::read(frame).unwrap_err();
            assert_eq!((found, error.code()), (id, "bad_message"), "{frame}");
        }
    }

    #[test]
    fn an_unknown_move_is_left_to_the_room() {
        for mv in [r#"{"kind":"dance"}"#, r#"{"kind":"play","table":[["R14"]]}"#] {
            let input = Input::read(&format!(r#"{{"id":1,"type":"move","turn":7,"move":{mv}}}"#)).unwrap();
            assert!(matches!(input.body, Body::UnknownMove { turn: 7, .. }), "{mv}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        /// Whatever is read can be written and read again as the same message.
        #[test]
        fn a_damaged_frame_is_read_or_refused(
            frame in prop::sample::select(&[
                r#"{"id":1,"type":"move","turn":7,"move":{"kind":"play","table":[["R1","J","R3"]]}}"#,
                r#"{"id":2,"type":"move","turn":7,"move":{"kind":"place","cards":{"M1":"J"}}}"#,
                r#"{"id":3,"type":"configure","variant":"beginner","options":{"label":"é"}}"#,
                r#"{"id":4,"type":"add_seat","name":"Zoë","avatar":"fox"}"#,
            ][..]),
            at in any::<prop::sample::Index>(),
            cut in 0..4usize,
            noise in r#"[\]\[{}",:0-9eé\\-]{0,4}"#,
        ) {
            let mut letters: Vec<char> = frame.chars().collect();
            let at = at.index(letters.len());
            letters.splice(at..letters.len().min(at + cut), noise.chars());
            match Input::read(&String::from_iter(letters)) {
                Ok(Input { id, body: Body::Message(message) }) => {
                    let again = serde_json::to_string(&Request::new(id, message.clone())).unwrap();
                    prop_assert_eq!(Input::read(&again), Ok(Input { id, body: Body::Message(message) }));
                }
                Ok(_) => prop_assert!(frame.contains("move")),
                Err((_, error)) => prop_assert_eq!(error.code(), "bad_message"),
            }
        }
    }
}

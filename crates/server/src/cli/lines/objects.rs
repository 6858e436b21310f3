//! Lines to JSON objects: one a line, indented over several, or in a list. A broken one does not take the next with it.

use serde_json::{Map, Value};

use super::MOST_BYTES;
use super::text::{Line, TOO_LONG};

/// Text that should be one object.
pub struct Piece {
    /// Where it starts.
    pub line: usize,
    column: usize,
    text: String,
    flaw: Option<&'static str>,
}

impl Piece {
    pub fn parse(&self) -> Result<Map<String, Value>, String> {
        if let Some(flaw) = self.flaw {
            return Err(flaw.to_owned());
        }
        match serde_json::from_str(&self.text) {
            Ok(Value::Object(fields)) => Ok(fields),
            Err(error) if self.text.starts_with('{') => Err(self.describe(&error)),
            _ => Err("expected a JSON object, which starts with {".to_owned()),
        }
    }

    /// serde counts lines from the piece's start, not the file's.
    fn describe(&self, error: &serde_json::Error) -> String {
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
        match error.line() {
            _ if error.is_eof() => "not valid JSON: the object is cut off".to_owned(),
            ..=1 => format!("not valid JSON: {cause} at column {}", self.column + error.column()),
            line => format!("not valid JSON: {cause} at line {}, column {}", self.line + line - 1, error.column()),
        }
    }

    fn append(&mut self, text: &str, line: &Line) {
        if self.text.len() + text.len() > MOST_BYTES {
            self.flaw = Some(TOO_LONG);
        } else {
            self.text.push_str(text);
        }
        self.flaw = self.flaw.or(line.flaw);
    }
}

/// An object whose closing brace has not come yet.
struct Open {
    piece: Piece,
    /// Of the line that it starts on.
    indent: usize,
    depth: usize,
}

impl Open {
    /// Tells a further line of this object from the next entry after one that was cut off.
    fn goes_on_with(&self, indent: usize, text: &str) -> bool {
        let so_far = self.piece.text.trim_end();
        indent > self.indent
            || text.starts_with(['"', ',', ':', ']', '}'])
            || (text.starts_with('[') && so_far.ends_with([':', '[', ',']))
            || (text.trim_end() == "{" && so_far.ends_with(':'))
    }

    /// The length of `text` up to the closing brace, if that is in it. No string runs past the end of a line.
    fn closes_in(&mut self, text: &str) -> Option<usize> {
        let (mut in_string, mut escaped) = (false, false);
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = in_string,
                b'"' => in_string = !in_string,
                b'{' if !in_string => self.depth += 1,
                b'}' if !in_string && self.depth <= 1 => return Some(at + 1),
                b'}' if !in_string => self.depth -= 1,
                _ => {}
            }
        }
        None
    }
}

#[derive(Default)]
pub struct Objects {
    open: Option<Open>,
    in_list: bool,
}

impl Objects {
    /// The pieces that this line completes.
    pub fn feed(&mut self, line: &Line) -> Vec<Piece> {
        let mut rest = line.text.trim_start_matches(is_blank);
        let indent = line.text[..line.text.len() - rest.len()].chars().filter(|c| c.is_whitespace()).count();
        let mut pieces = vec![];
        if !rest.is_empty() {
            pieces.extend(self.open.take_if(|open| !open.goes_on_with(indent, rest)).map(|open| open.piece));
        }
        let start = |rest: &str| Piece {
            line: line.number,
            column: line.text.len() - rest.len(),
            text: String::new(),
            flaw: line.flaw,
        };
        if line.flaw == Some(TOO_LONG) && self.open.is_none() {
            pieces.push(start(rest));
            return pieces;
        }
        if self.open.is_some() {
            rest = &line.text;
        }
        loop {
            let mut open = match self.open.take() {
                Some(open) => open,
                None => {
                    rest = self.skip_list_marks(rest);
                    if !rest.starts_with('{') {
                        pieces.extend((!rest.is_empty()).then(|| start(rest)));
                        return pieces;
                    }
                    Open { piece: start(rest), indent, depth: 0 }
                }
            };
            let Some(end) = open.closes_in(rest) else {
                open.piece.append(rest, line);
                open.piece.append("\n", line);
                self.open = Some(open);
                return pieces;
            };
            // Anything but another object behind the brace spoils this one, so that a line gets one answer.
            let behind = self.skip_list_marks(rest[end..].trim_start_matches(|c| c == ',' || is_blank(c)));
            let (text, next) =
                if behind.is_empty() || behind.starts_with('{') { (&rest[..end], behind) } else { (rest, "") };
            open.piece.append(text, line);
            pieces.push(open.piece);
            rest = next;
        }
    }

    /// An object that the input ended in.
    pub fn finish(&mut self) -> Option<Piece> {
        self.open.take().map(|open| open.piece)
    }

    /// `jq -s` and PowerShell's `ConvertTo-Json` write the objects as one list.
    fn skip_list_marks<'a>(&mut self, text: &'a str) -> &'a str {
        let after = |mark: char| text.strip_prefix(mark).map(|rest| rest.trim_start_matches(is_blank));
        let (rest, in_list) = match self.in_list {
            true => after(',').map(|rest| (rest, true)).or(after(']').map(|rest| (rest, false))),
            false => after('[').filter(|rest| rest.is_empty() || rest.starts_with('{')).map(|rest| (rest, true)),
        }
        .unwrap_or((text, self.in_list));
        self.in_list = in_list;
        rest
    }
}

/// Joined files have byte-order marks in the middle, and `copy` on Windows ends them with Ctrl-Z.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}' || c == '\u{1A}'
}

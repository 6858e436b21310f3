//! Bytes to numbered lines, in the encodings and line endings that editors and shells write.

use super::MOST_BYTES;

pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// Why the text is not what was written.
    pub flaw: Option<&'static str>,
}

pub const TOO_LONG: &str = "longer than 1 MiB";

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// By a byte-order mark, or else by the zero half of the first character, which in JSON is ASCII.
    fn of(first: [u8; 2]) -> Self {
        match first {
            [0xFF, 0xFE] | [1..=255, 0] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF] | [0, 1..=255] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }
}

#[derive(Default)]
pub struct Lines {
    /// Known after two bytes.
    encoding: Option<Encoding>,
    /// The first of two bytes that belong together.
    half: Option<u8>,
    /// The line so far.
    bytes: Vec<u8>,
    overflowed: bool,
    after_carriage_return: bool,
    count: usize,
    done: Vec<Line>,
}

impl Lines {
    /// The lines that these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Line> {
        for &byte in bytes {
            if let Some(Encoding::Utf8) = self.encoding {
                self.push(byte.into(), &[byte]);
            } else if let Some(half) = self.half.take() {
                let pair = [half, byte];
                match *self.encoding.get_or_insert(Encoding::of(pair)) {
                    Encoding::Utf8 => pair.into_iter().for_each(|byte| self.push(byte.into(), &[byte])),
                    Encoding::Utf16(unit) => self.push(unit(pair), &pair),
                }
            } else {
                self.half = Some(byte);
            }
        }
        std::mem::take(&mut self.done)
    }

    /// The last line, which needs no line end.
    pub fn finish(&mut self) -> Vec<Line> {
        // `echo` and the like end even UTF-16 with one byte.
        self.bytes.extend(self.half.take().filter(|half| !half.is_ascii_whitespace()));
        self.end_line();
        std::mem::take(&mut self.done)
    }

    #[inline]
    fn push(&mut self, unit: u16, bytes: &[u8]) {
        let after_carriage_return = std::mem::replace(&mut self.after_carriage_return, unit == 0x0D);
        match unit {
            0x0A if after_carriage_return => {}
            0x0A | 0x0D => self.end_line(),
            _ if self.bytes.len() >= MOST_BYTES => self.overflowed = true,
            _ => self.bytes.extend_from_slice(bytes),
        }
    }

    fn end_line(&mut self) {
        let decoded = match self.encoding.unwrap_or(Encoding::Utf8) {
            Encoding::Utf8 => str::from_utf8(&self.bytes)
                .map(str::to_owned)
                .map_err(|_| String::from_utf8_lossy(&self.bytes).into_owned()),
            Encoding::Utf16(unit) => {
                // Half a unit at the end of the input counts as a lone surrogate.
                let units: Vec<u16> = self.bytes.chunks(2).map(|pair| pair.try_into().map_or(0xD800, unit)).collect();
                String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
            }
        };
        let flaw = match decoded {
            _ if std::mem::take(&mut self.overflowed) => Some(TOO_LONG),
            Err(_) => Some("neither UTF-8 nor UTF-16 text; save the file as UTF-8"),
            Ok(_) => None,
        };
        self.bytes.clear();
        self.count += 1;
        self.done.push(Line { number: self.count, text: decoded.unwrap_or_else(|lossy| lossy), flaw });
    }
}

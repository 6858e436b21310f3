//! The forms in which text is compared. They are made here, since the two databases fold letter case differently.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A label, whatever its letter case and spacing.
pub(crate) fn label_key(label: &str) -> String {
    let words: Vec<_> = label.split_whitespace().collect();
    // By way of upper case, `ß` meets `ss`, and the Greek final sigma the other one.
    let lower = words.join(" ").to_lowercase();
    lower.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfkc().collect()
}

/// A name, whatever its accents too.
pub(crate) fn name_key(name: &str) -> String {
    let is_accent = |c| is_combining_mark(c) && c < '\u{370}';
    label_key(name).nfd().filter(|&c| !is_accent(c)).nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_label_share_a_key() {
        for (one, other) in [("Tél 2026", " TE\u{301}L  2026"), ("Straße", "STRASSE"), ("ΟΔΟΣ", "οδος")] {
            assert_eq!(label_key(one), label_key(other));
        }
        assert_ne!(label_key("tél"), label_key("tel"));
    }

    #[test]
    fn a_name_is_found_without_its_accents() {
        assert_eq!(name_key("ELEMÉR"), "elemer");
        assert_eq!(name_key("İpek"), "ipek");
        assert_eq!(name_key("किरण"), "किरण");
    }
}

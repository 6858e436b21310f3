//! Internal to Meldroom: tiles, sets, the four games and scoring

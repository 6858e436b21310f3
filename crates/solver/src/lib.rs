//! Internal to Meldroom: the exact solver and the bots

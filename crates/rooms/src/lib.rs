//! Internal to Meldroom: one task for each room

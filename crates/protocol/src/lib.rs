//! Internal to Meldroom: every message, view and REST body

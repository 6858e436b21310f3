//! Internal to Meldroom: all SQL, for SQLite and Postgres

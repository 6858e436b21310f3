-- Every migration is one text that both SQLite and Postgres run. Times are milliseconds since 1970.

CREATE TABLE players (
    id         UUID PRIMARY KEY,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL, -- the name without case and accents, for searching
    avatar     TEXT,
    created_at BIGINT NOT NULL
);
CREATE INDEX players_by_name ON players (name_key, id);

-- Tokens, and the secrets of links, each as its SHA-256 alone.
CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    player_id  UUID NOT NULL REFERENCES players,
    kind       TEXT NOT NULL, -- session, script, device or recovery
    created_at BIGINT NOT NULL,
    expires_at BIGINT
);
CREATE INDEX tokens_by_player ON tokens (player_id);

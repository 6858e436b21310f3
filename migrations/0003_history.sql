-- A game is written when it starts. It is a match once it has a number.
CREATE TABLE games (
    id          BIGINT PRIMARY KEY,   -- rises with time, so that the running games' events lie together
    match_id    UUID NOT NULL UNIQUE,
    variant     TEXT NOT NULL,
    label_key   TEXT,                 -- the label without case
    host_id     UUID REFERENCES players,
    started_at  BIGINT NOT NULL,
    bots        BOOLEAN NOT NULL,
    rated       BOOLEAN NOT NULL,     -- while it runs: whether it still can be
    number      BIGINT,               -- 1, 2, 3 … in the order of commits
    finished_at BIGINT,
    ending      TEXT,
    listed      BOOLEAN NOT NULL DEFAULT FALSE, -- in everybody's listings
    options     TEXT NOT NULL,        -- JSON
    format      BIGINT NOT NULL,      -- the version of the deal's JSON
    deal        TEXT NOT NULL
);
CREATE UNIQUE INDEX games_by_number ON games (number) WHERE number IS NOT NULL;
CREATE INDEX games_listed ON games (finished_at, id) WHERE listed;
CREATE INDEX games_by_variant ON games (variant, finished_at, id) WHERE listed;
CREATE INDEX games_by_label ON games (label_key, finished_at, id) WHERE listed AND label_key IS NOT NULL;
CREATE INDEX games_by_host ON games (host_id, finished_at, id);

-- Each seat with its latest holder. It repeats what listings select a game by, so that a player's are one index range.
CREATE TABLE game_seats (
    game_id       BIGINT NOT NULL REFERENCES games,
    seat          BIGINT NOT NULL,
    variant       TEXT NOT NULL,
    owner_id      UUID REFERENCES players,
    added         BOOLEAN NOT NULL,
    bot           TEXT,
    name          TEXT,
    avatar        TEXT,
    finished_at   BIGINT,
    listed        BOOLEAN NOT NULL DEFAULT FALSE,
    unlisted      BOOLEAN NOT NULL DEFAULT FALSE, -- only in the listings that its players ask for
    score         BIGINT,
    winner        BOOLEAN,
    mu            DOUBLE PRECISION, -- in a rated match, the skill before it; null for a newcomer
    sigma         DOUBLE PRECISION,
    rating_before BIGINT,
    rating        BIGINT,           -- after it
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX game_seats_by_owner ON game_seats (owner_id, finished_at, game_id) WHERE owner_id IS NOT NULL;
CREATE INDEX game_seats_by_variant ON game_seats (owner_id, variant, finished_at, game_id) WHERE listed AND NOT added;
CREATE INDEX game_seats_unlisted ON game_seats (owner_id, finished_at, game_id) WHERE unlisted;
CREATE INDEX game_seats_rated ON game_seats (owner_id, variant, finished_at, game_id) WHERE rating IS NOT NULL;

-- Who held a seat before it was given to a newcomer.
CREATE TABLE earlier_holders (
    game_id  BIGINT NOT NULL REFERENCES games,
    seat     BIGINT NOT NULL,
    nth      BIGINT NOT NULL, -- 0 for the one who began
    moves    BIGINT NOT NULL, -- how many the game had by then
    owner_id UUID REFERENCES players,
    added    BOOLEAN NOT NULL,
    bot      TEXT,
    name     TEXT,
    avatar   TEXT,
    PRIMARY KEY (game_id, seat, nth)
);
CREATE INDEX earlier_holders_by_owner ON earlier_holders (owner_id);

-- The journal. It has no foreign key, which every move would have to check: the game's id is copied from the room.
CREATE TABLE events (
    game_id BIGINT NOT NULL,
    turn    BIGINT NOT NULL,
    made_by TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    format  BIGINT NOT NULL, -- the version of the event's JSON
    event   TEXT NOT NULL
);
CREATE UNIQUE INDEX events_in_order ON events (game_id, turn);

-- One row. Whoever changes the statistics updates it first, and so has them alone until the commit.
CREATE TABLE history (
    id      BIGINT PRIMARY KEY CHECK (id = 1),
    matches BIGINT NOT NULL
);
INSERT INTO history VALUES (1, 0);

-- Running totals over the listed matches that were played to their end.
CREATE TABLE totals (
    player_id   UUID NOT NULL REFERENCES players,
    variant     TEXT NOT NULL, -- or 'all'
    games       BIGINT NOT NULL,
    wins        BIGINT NOT NULL,
    score       BIGINT NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    rated_games BIGINT NOT NULL,
    last_rated  BIGINT,        -- a match's number
    mu          DOUBLE PRECISION,
    sigma       DOUBLE PRECISION,
    rating      BIGINT,
    PRIMARY KEY (player_id, variant)
);
CREATE INDEX totals_by_rating ON totals (variant, rating, player_id) WHERE rating IS NOT NULL;

-- Each pair of players stands here twice, once from either side.
CREATE TABLE head_to_head (
    player_id   UUID NOT NULL REFERENCES players,
    opponent_id UUID NOT NULL,
    games       BIGINT NOT NULL,
    wins        BIGINT NOT NULL,
    losses      BIGINT NOT NULL,
    PRIMARY KEY (player_id, opponent_id)
);
CREATE INDEX head_to_head_by_games ON head_to_head (player_id, games, opponent_id);

-- What every move rewrites. The row is narrow, so that a batch of moves touches few pages, and only a long clock
-- changes an index.
CREATE TABLE rooms (
    id         BIGINT PRIMARY KEY, -- the room's code, read as a number in base 36
    epoch      BIGINT NOT NULL,    -- every write is conditional on it
    taken      BIGINT NOT NULL,    -- the epoch with which its present owner took it over
    raised_at  BIGINT NOT NULL,    -- when the epoch last rose
    closed     BOOLEAN NOT NULL,   -- a closed room stays a while, so that every node hears of it
    game_id    BIGINT,             -- the running or last game
    phase      TEXT NOT NULL,
    turn       BIGINT NOT NULL,
    active     BIGINT,
    deadline   BIGINT,
    wake_at    BIGINT,             -- when the room must act although nobody is in it
    touched_at BIGINT NOT NULL
);
CREATE INDEX rooms_by_raise ON rooms (raised_at);
CREATE INDEX rooms_by_game ON rooms (game_id);
CREATE INDEX rooms_by_wake ON rooms (wake_at) WHERE wake_at IS NOT NULL;

-- The rest of an open room.
CREATE TABLE room_setups (
    room_id    BIGINT PRIMARY KEY REFERENCES rooms,
    created_at BIGINT NOT NULL,
    variant    TEXT NOT NULL,
    options    TEXT NOT NULL, -- JSON
    public     BOOLEAN NOT NULL,
    locked     BOOLEAN NOT NULL,
    host_id    UUID REFERENCES players,
    notes      TEXT NOT NULL  -- JSON that only the room reads
);
CREATE INDEX room_setups_by_host ON room_setups (host_id);
CREATE INDEX room_setups_in_lobby ON room_setups (created_at, room_id) WHERE public AND NOT locked;

-- Here and in the seats of games, a player's own seat has no name or avatar: those stand in `players` alone, so that
-- nothing can write an old name back. A seat with neither owner nor name is a deleted player's.
CREATE TABLE room_seats (
    room_id   BIGINT NOT NULL REFERENCES rooms,
    seat      BIGINT NOT NULL,
    seat_key  BIGINT NOT NULL,
    stand_in  BOOLEAN NOT NULL,
    vacated   BOOLEAN NOT NULL,
    game_seat BIGINT,
    total     BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    owner_id  UUID REFERENCES players,
    added     BOOLEAN NOT NULL, -- for someone else at the owner's device
    bot       TEXT,
    name      TEXT,
    avatar    TEXT,
    PRIMARY KEY (room_id, seat)
);
CREATE INDEX room_seats_by_owner ON room_seats (owner_id) WHERE owner_id IS NOT NULL;

-- +goose Up
PRAGMA application_id = 0x444F5453; -- "DOTS"

CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    state      TEXT NOT NULL, -- JSON: the seats, the game, the clocks
    expires_at INTEGER        -- Unix milliseconds; NULL once a guest has joined
) STRICT;

CREATE INDEX invitations ON matches (expires_at) WHERE expires_at IS NOT NULL;

-- One row: the time that game clocks are read against, which passes only while
-- a server is running.
CREATE TABLE uptime (
    now_ms   INTEGER NOT NULL,
    until_ms INTEGER NOT NULL
) STRICT;

INSERT INTO uptime VALUES (0, 0);

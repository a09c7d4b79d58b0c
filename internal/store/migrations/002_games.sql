-- +goose Up
-- A room is a match or a class: who is there, and on what terms.
CREATE TABLE rooms (
    id          TEXT PRIMARY KEY,
    kind        TEXT NOT NULL,
    version     INTEGER NOT NULL,
    state       TEXT NOT NULL, -- JSON
    expires_at  INTEGER,       -- Unix milliseconds; NULL for never
    finished_at INTEGER        -- when a match's last game ended; NULL while one is on
) STRICT;

CREATE INDEX expiring ON rooms (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX finished ON rooms (finished_at) WHERE finished_at IS NOT NULL;

CREATE TABLE games (
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    version INTEGER NOT NULL,
    state   TEXT NOT NULL, -- JSON: the lines, the clock and the result
    PRIMARY KEY (room, number)
) STRICT;

-- A match that cannot be read is carried over as it is, and stops no other.
INSERT INTO rooms SELECT id, 'match', 1, state, expires_at, NULL FROM matches;

-- No match said when it had ended, so its time to be kept begins now.
UPDATE rooms SET
    version = coalesce(state ->> 'version', 1),
    state = json_remove(state, '$.version', '$.game', '$.clock', '$.result'),
    finished_at = iif(state -> 'result' IS NULL, NULL, unixepoch() * 1000)
WHERE json_valid(state);

INSERT INTO games
SELECT id, coalesce(state ->> 'round', 1), 1,
    json_object('game', state -> 'game', 'clock', state -> 'clock', 'result', state -> 'result')
FROM matches WHERE json_valid(state);

DROP TABLE matches;

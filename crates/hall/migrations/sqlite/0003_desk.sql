-- 'open', 'holding' or 'paused'.
ALTER TABLE city ADD COLUMN intake TEXT NOT NULL DEFAULT 'open';
-- Whether a moderator approved it, or made it.
ALTER TABLE petitions ADD COLUMN approved INTEGER NOT NULL DEFAULT 0;
-- Why it was held or rejected.
ALTER TABLE petition_words ADD COLUMN screening TEXT;

-- `id` is the name in lower case, and `password` an Argon2 hash.
CREATE TABLE moderators (
    id        TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    password  TEXT NOT NULL
) STRICT;

-- `token` is a hash of what the cookie holds.
CREATE TABLE logins (
    token      TEXT PRIMARY KEY,
    moderator  TEXT NOT NULL REFERENCES moderators ON DELETE CASCADE,
    expires    REAL NOT NULL
) STRICT;

-- The browsers that have signed in, by their visitor's id.
CREATE TABLE familiars (
    visitor    TEXT PRIMARY KEY,
    moderator  TEXT NOT NULL REFERENCES moderators ON DELETE CASCADE
) STRICT;

-- Attempts to sign in that have not succeeded. A familiar browser's id stands for its address.
CREATE TABLE knocks (
    id       INTEGER PRIMARY KEY,
    address  TEXT NOT NULL,
    t        REAL NOT NULL
) STRICT;

CREATE TABLE blocks (
    visitor  TEXT PRIMARY KEY,
    -- Set for as long as the visitor's address is blocked too.
    address  TEXT,
    t        REAL NOT NULL
) STRICT;

CREATE TABLE reports (
    petition_id  INTEGER NOT NULL REFERENCES petitions,
    visitor      TEXT NOT NULL,
    address      TEXT NOT NULL,
    complaint    TEXT NOT NULL,
    t            REAL NOT NULL,
    settled      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (petition_id, visitor)
) STRICT;
CREATE INDEX reports_by_time ON reports (t);

-- `list` is 'blocked' or 'allowed'.
CREATE TABLE lists (
    list   TEXT NOT NULL,
    entry  TEXT NOT NULL,
    PRIMARY KEY (list, entry)
) STRICT;

-- What moderators did. It holds no word of a petition, so there is nothing in it to erase.
CREATE TABLE audit (
    id           INTEGER PRIMARY KEY,
    t            REAL NOT NULL,
    moderator    TEXT NOT NULL,
    deed         TEXT NOT NULL,
    petition_id  INTEGER,
    visitor      TEXT
) STRICT;

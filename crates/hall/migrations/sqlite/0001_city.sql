-- One row. Every commit of events moves `version` on, and fails if it has moved already.
CREATE TABLE city (
    id       TEXT PRIMARY KEY,
    secret   TEXT NOT NULL,
    version  INTEGER NOT NULL
) STRICT;

-- The log. Rows are never changed, and hold no words.
CREATE TABLE events (
    id           INTEGER PRIMARY KEY,
    petition_id  INTEGER NOT NULL,
    body         TEXT NOT NULL
) STRICT;

-- The queue and the ledger. `visitor` is a random id and `address` a keyed hash.
CREATE TABLE petitions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    -- 'petition', or 'fix' for a call for the City Engineer.
    matter     TEXT NOT NULL,
    status     TEXT NOT NULL,
    visitor    TEXT NOT NULL,
    address    TEXT NOT NULL,
    turn       INTEGER NOT NULL,
    submitted  REAL NOT NULL,
    finished   REAL,
    sites      TEXT,
    study      TEXT,
    -- The city's version once it was granted. The queue does not serve in order of id.
    version    INTEGER UNIQUE
) STRICT;
CREATE INDEX petitions_by_status ON petitions (status, id);
CREATE INDEX fixes ON petitions (finished) WHERE matter = 'fix' AND status = 'granted';
CREATE INDEX petitions_by_visitor ON petitions (visitor, submitted);
CREATE INDEX petitions_by_address ON petitions (address, submitted);

-- All that a visitor or a model wrote is in the next two tables, where it can be erased.
CREATE TABLE event_words (
    event_id  INTEGER PRIMARY KEY REFERENCES events,
    words     TEXT NOT NULL
) STRICT;

CREATE TABLE petition_words (
    petition_id  INTEGER PRIMARY KEY REFERENCES petitions,
    text         TEXT NOT NULL,
    prompt       TEXT,
    permit       TEXT,
    ruling       TEXT,
    paperwork    TEXT
) STRICT;

-- The events whose words a petition's prompt, and so perhaps its blurb, repeats.
CREATE TABLE quotes (
    event_id     INTEGER NOT NULL REFERENCES events,
    petition_id  INTEGER NOT NULL REFERENCES petitions,
    PRIMARY KEY (event_id, petition_id)
) STRICT;

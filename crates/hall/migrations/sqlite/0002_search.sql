-- The ledger's index. Triggers keep it true, so nothing that writes a table has to know of it.

-- A row for each granted petition. The rowid is its `version` negated, because an index is read
-- more quickly forwards. Beside its words it has labels, which begin with §, so that one lookup
-- answers any mix of a search and filters.
CREATE VIRTUAL TABLE search USING fts5 (
    terms,
    tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M* So' tokenchars '§'",
    prefix = '1 2 3 4 5 6 7 8',
    columnsize = 0
);
-- Otherwise a deleted word is only marked as such, and stays in the file.
INSERT INTO search (search, rank) VALUES ('secure-delete', 1);

-- What the tokenizer does not level out, for the index and for queries alike. Each character from
-- `first` to `last` is written as `plain`, or with none is a word by itself.
CREATE TABLE spellings (
    first  TEXT PRIMARY KEY,
    last   TEXT NOT NULL,
    plain  TEXT
) STRICT, WITHOUT ROWID;

-- Scripts without spaces: Thai and Lao, Myanmar, Khmer, Chinese, Japanese and Korean. Then symbols
-- and emoji.
INSERT INTO spellings (first, last)
SELECT char(column1), char(column2) FROM (VALUES
    (0x0e00, 0x0eff), (0x1000, 0x109f), (0x1780, 0x17ff), (0x2e80, 0x9fff), (0xac00, 0xd7af),
    (0xff66, 0xff9f), (0x20000, 0x3ffff), (0xa9, 0xa9), (0xae, 0xb0), (0x2100, 0x2bff),
    (0x1f000, 0x1f3fa), (0x1f400, 0x1faff));

-- Hebrew and Arabic vowel points, joiners, variation selectors and skin tones.
INSERT INTO spellings
SELECT char(column1), char(column2), '' FROM (VALUES
    (0x0591, 0x05bd), (0x05c1, 0x05c2), (0x064b, 0x065f), (0x200c, 0x200d), (0xfe00, 0xfe0f),
    (0x1f3fb, 0x1f3ff));

-- Up to five letters that are written as each of these keys.
INSERT INTO spellings
SELECT substr(letters.value, n.value, 1), substr(letters.value, n.value, 1), letters.key
FROM json_each('{
    "/": "§", "''": "’‘ʼ`", "ss": "ßẞ", "ae": "æÆ", "oe": "œŒ", "o": "øØ", "l": "łŁ", "d": "đĐ",
    "i": "ıİ", "е": "ёЁ", "α": "άΆ", "ε": "έΈ", "η": "ήΉ", "ι": "ίΊϊΪΐ", "ο": "όΌ", "υ": "ύΎϋΫΰ",
    "ω": "ώΏ", "ا": "آأإ"
}') AS letters, json_each('[1, 2, 3, 4, 5]') AS n
WHERE n.value <= length(letters.value);

-- Full-width ASCII.
WITH RECURSIVE ascii (code) AS (SELECT 0x21 UNION ALL SELECT code + 1 FROM ascii WHERE code < 0x7e)
INSERT INTO spellings SELECT char(code + 0xfee0), char(code + 0xfee0), char(code) FROM ascii;

-- Neighbourhoods stand in columns, so the last that starts north-west of a cell is the cell's own.
CREATE INDEX neighbourhoods ON events (body ->> '$.args.cx', body ->> '$.args.cz')
WHERE body ->> '$.tool' = 'found_neighbourhood';

-- What each petition is found by. A fix's diagnosis always names its roads. A building's kind is
-- followed by its neighbourhood, so that a phrase asks for both of one building.
CREATE VIEW search_sources AS
SELECT
    version,
    text || ' ' || coalesce(permit ->> '$.blurb', '')
        || ' ' || coalesce(ruling ->> '$.blurb', '') || ' ' || coalesce(ruling ->> '$.diagnosis', '')
        || ' ' || coalesce((
            SELECT group_concat(value ->> '$.what', ' ') FROM json_each(permit, '$.buildings')
        ), '')
        || ' ' || coalesce((
            SELECT group_concat(coalesce(words, '') || ' ' || (body ->> '$.args.kind'), ' ')
            FROM json_each(sites) AS site
            JOIN events ON events.id = CAST(substr(site.value ->> '$.event', 3) AS INTEGER)
            LEFT JOIN event_words ON event_id = events.id
        ), '') AS words,
    '§by' || visitor || iif(matter = 'fix', ' §fix', '') || coalesce((
        SELECT group_concat(' §' || replace(building.body ->> '$.args.kind', '_', '') || coalesce((
            SELECT ' §' || id FROM events
            WHERE body ->> '$.tool' = 'found_neighbourhood'
                AND body ->> '$.args.cx' <= building.body ->> '$.args.cx'
                AND body ->> '$.args.cz' <= building.body ->> '$.args.cz'
            ORDER BY body ->> '$.args.cx' DESC, body ->> '$.args.cz' DESC LIMIT 1
        ), ''), '')
        FROM json_each(sites) AS site
        JOIN events AS building ON building.id = CAST(substr(site.value ->> '$.event', 3) AS INTEGER)
    ), '') AS labels
FROM petitions JOIN petition_words ON petition_id = petitions.id
WHERE +status = 'granted' AND EXISTS (SELECT 1 FROM events WHERE events.id = version);

-- SQLite has no procedures, so these two views stand in: an insert calls one. Callers use
-- VALUES, which unlike SELECT makes no temporary table.
CREATE VIEW search_add (version, words, labels) AS SELECT NULL, NULL, NULL WHERE FALSE;
CREATE VIEW search_refresh (version) AS SELECT NULL WHERE FALSE;

-- “Mo's” is added as “Mos” too, which is how a query spells it.
CREATE TRIGGER search_add INSTEAD OF INSERT ON search_add BEGIN
    INSERT INTO search (rowid, terms) VALUES (-new.version, (
        WITH RECURSIVE letters (letter, rest) AS (
            SELECT '', new.words
            UNION ALL SELECT substr(rest, 1, 1), substr(rest, 2) FROM letters WHERE rest != ''
        ),
        spelt (words) AS (
            SELECT iif(new.words NOT GLOB '*[^ -_a-~]*', new.words, (
                SELECT group_concat(coalesce((
                    SELECT coalesce(plain, '/' || letter || '/') FROM spellings
                    WHERE letter BETWEEN first AND last ORDER BY first DESC
                ), letter), '') FROM letters
            ))
        )
        SELECT words || iif(instr(words, ''''), ' ' || replace(words, '''', ''), '') FROM spelt
    ) || ' ' || new.labels);
END;

CREATE TRIGGER search_refresh INSTEAD OF INSERT ON search_refresh WHEN new.version NOT NULL BEGIN
    DELETE FROM search WHERE rowid = -new.version;
    INSERT INTO search_add SELECT * FROM search_sources WHERE version = new.version;
END;

INSERT INTO search_add SELECT * FROM search_sources WHERE version > 0 ORDER BY version DESC;
INSERT INTO search (search) VALUES ('optimize');

-- A petition's words refer to it, so they are inserted after it, and that indexes both.
CREATE TRIGGER search_petition_update AFTER UPDATE OF status, visitor, sites, version ON petitions
BEGIN
    INSERT INTO search_refresh VALUES (old.version);
    INSERT INTO search_refresh VALUES (nullif(new.version, old.version));
END;

CREATE TRIGGER search_petition_delete AFTER DELETE ON petitions BEGIN
    INSERT INTO search_refresh VALUES (old.version);
END;

CREATE TRIGGER search_words_insert AFTER INSERT ON petition_words BEGIN
    INSERT INTO search_refresh VALUES ((SELECT version FROM petitions WHERE id = new.petition_id));
END;

CREATE TRIGGER search_words_update AFTER UPDATE OF text, permit, ruling ON petition_words BEGIN
    INSERT INTO search_refresh VALUES ((SELECT version FROM petitions WHERE id = new.petition_id));
END;

CREATE TRIGGER search_words_delete AFTER DELETE ON petition_words BEGIN
    INSERT INTO search_refresh VALUES ((SELECT version FROM petitions WHERE id = old.petition_id));
END;

-- A grant writes its events and then its paperwork. Waiting for that indexes it only once.
CREATE TRIGGER search_event_insert AFTER INSERT ON events BEGIN
    INSERT INTO search_refresh VALUES ((
        SELECT version FROM petitions JOIN petition_words ON petition_id = id
        WHERE version = new.id AND paperwork NOT NULL
    ));
END;

CREATE TRIGGER search_name_insert AFTER INSERT ON event_words BEGIN
    INSERT INTO search_refresh VALUES ((
        SELECT version FROM events JOIN petitions ON petitions.id = events.petition_id
            JOIN petition_words USING (petition_id)
        WHERE events.id = new.event_id AND paperwork NOT NULL
    ));
END;

CREATE TRIGGER search_name_update AFTER UPDATE ON event_words BEGIN
    INSERT INTO search_refresh VALUES ((
        SELECT version FROM events JOIN petitions ON petitions.id = petition_id
        WHERE events.id = new.event_id
    ));
END;

CREATE TRIGGER search_name_delete AFTER DELETE ON event_words BEGIN
    INSERT INTO search_refresh VALUES ((
        SELECT version FROM events JOIN petitions ON petitions.id = petition_id
        WHERE events.id = old.event_id
    ));
END;

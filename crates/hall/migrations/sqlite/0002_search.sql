-- The ledger's index, which city hall fills from the other tables: a row for each granted petition.
-- The rowid is its `version` negated, because an index is read more quickly forwards. The terms come
-- folded and spaced, so the tokenizer has only to split them.
CREATE VIRTUAL TABLE search USING fts5 (
    terms,
    tokenize = 'ascii',
    prefix = '1 2 3 4 5 6 7 8',
    columnsize = 0
);
-- Otherwise a deleted word is only marked as such, and stays in the file.
INSERT INTO search (search, rank) VALUES ('secure-delete', 1);

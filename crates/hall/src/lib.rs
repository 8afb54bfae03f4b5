//! Screening, allowances, the queue and the ledger's database.

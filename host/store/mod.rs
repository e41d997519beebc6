//! What users keep: accounts, results and recordings. No other module knows SQL.

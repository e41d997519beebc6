//! Copies what can still be read of a damaged database into a new one.

use std::path::Path;

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, Row, params_from_iter};

use super::schema::{DatabaseError, MIGRATIONS, migrate, rows, version};

/// It fails only if the new one cannot be written.
pub(super) fn salvage(damaged: &Path, new: &Path) -> Result<(), DatabaseError> {
    let damaged = Connection::open_with_flags(damaged, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // It has SQLite pass over a table whose definition is damaged, and read the others.
    let _ = damaged.execute_batch("PRAGMA writable_schema = ON");
    let version = version(&damaged).ok().filter(|version| (1..=MIGRATIONS.len()).contains(version));
    let mut new = Connection::open(new)?;
    new.execute_batch("PRAGMA foreign_keys = ON")?;
    migrate(&mut new, &MIGRATIONS[..version.unwrap_or(MIGRATIONS.len())])?;
    let transaction = new.transaction()?;
    // In the order in which they were made, so that a row comes after those that it refers to.
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid";
    for table in rows(&transaction, sql, [], |row| row.get::<_, String>(0))? {
        let sql = "SELECT name || ' DESC' FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk";
        let backwards =
            rows(&transaction, sql, [&table], |row| row.get::<_, String>(0))?.join(", ");
        // A scan stops at a damaged page, so the rows beyond it are reached from the other end.
        for order in [String::new(), format!("ORDER BY {backwards}")] {
            copy_rows(&damaged, &transaction, &table, &order)?;
        }
    }
    Ok(transaction.commit()?)
}

/// Copies rows up to the first that cannot be reached, but for those that make no sense or are there already.
fn copy_rows(
    damaged: &Connection,
    new: &Connection,
    table: &str,
    order: &str,
) -> rusqlite::Result<()> {
    let columns = new.prepare(&format!("SELECT * FROM {table}"))?.column_count();
    let mut insert =
        new.prepare(&format!("INSERT INTO {table} VALUES ({})", vec!["?"; columns].join(", ")))?;
    let Ok(mut select) = damaged.prepare(&format!("SELECT * FROM {table} {order}")) else {
        return Ok(());
    };
    let mut found = select.raw_query();
    while let Ok(Some(row)) = found.next() {
        let values: rusqlite::Result<Vec<Value>> =
            (0..columns).map(|column| value(row, column)).collect();
        let Ok(values) = values else { continue };
        if let Err(error) = insert.execute(params_from_iter(values))
            && !matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch)
            )
        {
            return Err(error);
        }
    }
    Ok(())
}

/// A damaged letter does not cost the row.
fn value(row: &Row<'_>, column: usize) -> rusqlite::Result<Value> {
    match row.get_ref(column)? {
        ValueRef::Text(bytes) => Ok(Value::Text(String::from_utf8_lossy(bytes).into())),
        _ => row.get(column),
    }
}

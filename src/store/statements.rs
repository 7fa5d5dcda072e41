//! Statements that write many columns, with each value beside its column's name.

/// `insert!("INSERT INTO table", { column: value, … })`
macro_rules! insert {
    ($head:literal, { $first:ident: $first_value:expr $(, $column:ident: $value:expr)* $(,)? }) => {
        sqlx::query(concat!(
            $head, " (", stringify!($first), $(", ", stringify!($column),)*
            ") VALUES (?", $($crate::store::statements::parameter!($column),)* ")"
        ))
        .bind($first_value)$(.bind($value))*
    };
}

macro_rules! parameter {
    ($column:ident) => {
        ", ?"
    };
}

/// `update!("table", { column: value, … }, "condition")`. The condition's parameters are bound afterwards.
macro_rules! update {
    ($table:literal, { $first:ident: $first_value:expr $(, $column:ident: $value:expr)* $(,)? }, $condition:literal) => {
        sqlx::query(concat!(
            "UPDATE ", $table, " SET ", stringify!($first), " = ?", $(", ", stringify!($column), " = ?",)*
            " WHERE ", $condition
        ))
        .bind($first_value)$(.bind($value))*
    };
}

pub(super) use {insert, parameter, update};

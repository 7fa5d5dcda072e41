//! The steps from an empty database to today's format.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// Listed by hand so that the build reads neither `.env` nor a database. Never edit one that was released.
const MIGRATIONS: [(&str, &str); 12] = [
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("club", include_str!("../../migrations/0002_club.sql")),
    (
        "recovery",
        include_str!("../../migrations/0003_recovery.sql"),
    ),
    ("study", include_str!("../../migrations/0004_study.sql")),
    (
        "tournaments",
        include_str!("../../migrations/0005_tournaments.sql"),
    ),
    ("places", include_str!("../../migrations/0006_places.sql")),
    ("owners", include_str!("../../migrations/0007_owners.sql")),
    (
        "operator",
        include_str!("../../migrations/0008_operator.sql"),
    ),
    (
        "protection",
        include_str!("../../migrations/0009_protection.sql"),
    ),
    (
        "club night",
        include_str!("../../migrations/0010_club_night.sql"),
    ),
    (
        "correspondence",
        include_str!("../../migrations/0011_correspondence.sql"),
    ),
    ("coach", include_str!("../../migrations/0012_coach.sql")),
];

pub const FORMAT: i64 = MIGRATIONS.len() as i64;

pub fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

use std::task::{Context, Poll};

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use sqlx::{ConnectOptions, query_scalar};

use super::Durability::{Synced, Written};
use super::*;

/// Saving `TOO_MUCH` fails as on a full disk. Saving `ORPHAN` fails only at the commit.
const SCHEMA: &str = "CREATE TABLE parents (id INTEGER PRIMARY KEY);
    CREATE TABLE saved (n INTEGER, parent INTEGER AS (iif(n = -2, 1, NULL)) STORED REFERENCES parents DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER no_room BEFORE INSERT ON saved WHEN new.n = -1 BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END";
const TOO_MUCH: i64 = -1;
const ORPHAN: i64 = -2;

struct Trial {
    queue: Queue,
    options: SqliteConnectOptions,
    _folder: tempfile::TempDir,
}

impl Trial {
    async fn new(patience: Duration) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let options = SqliteConnectOptions::new().filename(folder.path().join("db"));
        let writing = options.clone().create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let pool = SqlitePoolOptions::new().max_connections(1).connect_with(writing).await.unwrap();
        query(SCHEMA).execute(&pool).await.unwrap();
        Self { queue: Queue::new(pool, patience), options, _folder: folder }
    }

    /// As the writer for channel `n`.
    async fn insert(&self, durability: Durability, n: i64) -> Result<Hold> {
        let mut hold = self.queue.hold(durability, Scope::Channel(ChannelId(n))).await?;
        query("INSERT INTO saved VALUES (?)").bind(n).execute(&mut *hold).await?;
        Ok(hold)
    }

    /// Whether it was committed, which another connection must confirm at once.
    async fn save(&self, n: i64) -> bool {
        let committed = async { self.insert(Synced, n).await?.commit().await }.await.is_ok();
        assert_eq!(self.saved().await.contains(&n), committed, "{n}");
        committed
    }

    async fn abandon(&self, n: i64) {
        self.insert(Synced, n).await.unwrap();
    }

    async fn saved(&self) -> Vec<i64> {
        let mut reader = self.options.connect().await.unwrap();
        query_scalar("SELECT n FROM saved ORDER BY rowid").fetch_all(&mut reader).await.unwrap()
    }
}

const LONG: Duration = Duration::from_mins(1);

#[tokio::test]
async fn a_writer_who_gives_up_undoes_only_their_own_work() {
    let t = Trial::new(LONG).await;
    tokio::join!(biased; t.abandon(1), t.save(2), t.abandon(3), t.abandon(4), t.save(5), t.save(6), t.abandon(7));
    assert_eq!(t.saved().await, [2, 5, 6]);
}

#[tokio::test]
async fn a_full_disk_fails_those_who_shared_the_transaction_and_nobody_after() {
    let t = Trial::new(LONG).await;
    assert_eq!(tokio::join!(biased; t.save(1), t.save(TOO_MUCH), t.save(3)), (false, false, true));
    assert_eq!(tokio::join!(biased; t.save(4), t.save(TOO_MUCH)), (false, false));
    assert!(t.save(6).await);
    assert_eq!(t.saved().await, [3, 6]);
}

#[tokio::test]
async fn a_failed_commit_is_told_to_every_writer_in_it() {
    let t = Trial::new(LONG).await;
    assert_eq!(tokio::join!(biased; t.save(1), t.save(ORPHAN), t.save(3)), (false, false, false));
    assert!(t.save(4).await);
    assert_eq!(t.saved().await, [4]);
}

#[tokio::test]
async fn a_synced_write_never_shares_a_commit_that_is_not_synced() {
    const NORMAL: i64 = 1;
    const FULL: i64 = 2;
    let t = Trial::new(LONG).await;
    let level = async |durability, n| {
        let mut hold = t.insert(durability, n).await.unwrap();
        let level: i64 = query_scalar("SELECT * FROM pragma_synchronous").fetch_one(&mut *hold).await.unwrap();
        hold.commit().await.map(|()| level).unwrap()
    };
    assert_eq!(tokio::join!(biased; level(Written, 1), level(Synced, 2), level(Written, 3)), (NORMAL, FULL, FULL));
    assert_eq!(level(Written, 4).await, NORMAL);
    assert_eq!(t.saved().await, [1, 2, 3, 4]);
}

#[tokio::test]
async fn a_writer_who_waits_too_long_is_turned_away() {
    let t = Trial::new(Duration::from_millis(1)).await;
    let slow = t.insert(Synced, 1).await.unwrap();
    assert!(!t.save(2).await);
    slow.commit().await.unwrap();
    assert_eq!(t.saved().await, [1]);
}

#[tokio::test]
async fn nobody_sees_work_in_their_scope_that_may_yet_be_undone() {
    let t = Trial::new(LONG).await;
    let count = async |scope| {
        let mut hold = t.queue.hold(Synced, scope).await.unwrap();
        query_scalar::<_, i64>("SELECT count(*) FROM saved").fetch_one(&mut *hold).await.unwrap()
    };
    for scope in [Scope::Channel(ChannelId(1)), Scope::Any] {
        assert_eq!(tokio::join!(biased; t.save(1), t.save(ORPHAN), count(scope)), (false, false, 0));
    }
    let anywhere = async {
        let mut hold = t.queue.hold(Synced, Scope::Any).await.unwrap();
        query("INSERT INTO saved VALUES (?)").bind(ORPHAN).execute(&mut *hold).await.unwrap();
        hold.commit().await.is_ok()
    };
    assert_eq!(tokio::join!(biased; anywhere, count(Scope::Channel(ChannelId(1)))), (false, 0));
}

#[tokio::test]
async fn a_cancelled_writer_undoes_nobody_else() {
    let t = Trial::new(LONG).await;
    for polls in 1..8 {
        let cancelled = async {
            let (mut hold, mut left) = (std::pin::pin!(t.queue.hold(Written, Scope::Any)), polls);
            let poll = |context: &mut Context<'_>| {
                left -= 1;
                if hold.as_mut().poll(context).is_ready() || left == 0 { Poll::Ready(()) } else { Poll::Pending }
            };
            std::future::poll_fn(poll).await;
        };
        assert!(tokio::join!(biased; t.save(polls), cancelled).0);
    }
}

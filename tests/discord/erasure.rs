//! What is left in the files of a member who was forgotten: nothing.

use std::collections::HashSet;
use std::path::Path;

use konane::model::{ChannelId, Home, Time, UserId};
use konane::store::Location;
use tempfile::TempDir;

use crate::fake::{Member, Trouble};
use crate::scene::*;

/// How many of these ids are in any file there. A direct message's is also stored negated.
fn traces(folder: &Path, ids: impl IntoIterator<Item = i64>) -> usize {
    let ids = ids.into_iter().flat_map(|id| [id, -id]);
    let wanted: HashSet<_> = ids.map(i64::to_be_bytes).collect();
    let files = std::fs::read_dir(folder).unwrap();
    let bytes: Vec<u8> = files
        .flat_map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect();
    // Every id here begins with one of two bytes, which spares most look-ups.
    let candidates = bytes
        .windows(8)
        .filter(|window| matches!(window[0], 0x11 | 0xEE));
    candidates.filter(|&window| wanted.contains(window)).count()
}

/// `KONANE_MEMBERS=24000` tries a larger file.
#[tokio::test]
async fn no_id_is_left_in_the_unused_space_of_any_page() {
    let count = std::env::var("KONANE_MEMBERS").map_or(2_400, |count| count.parse().unwrap());
    let folder = TempDir::new().unwrap();
    let location = Location::file(&folder.path().join("konane.db"));
    let store = location.open().await.unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut id = || rng.i64(0x11 << 56..0x12 << 56);
    let mut members = Vec::new();
    let mut tx = store.write_unsynced().await.unwrap();
    for _ in 0..count {
        let ids = [id(), id()];
        let player = tx
            .upsert_player(Home::Direct(ChannelId(ids[1])), UserId(ids[0]), "Name")
            .await
            .unwrap();
        members.push((player.member, ids));
    }
    let (forgotten, kept) = members.split_at(count / 2);
    for &(member, _) in forgotten {
        tx.forget(member, Time(0)).await.unwrap();
    }
    tx.commit().await.unwrap();

    let forgotten = || forgotten.iter().flat_map(|&(_, ids)| ids);
    store.empty_log().await.unwrap();
    assert!(
        traces(folder.path(), forgotten()) > 0,
        "deleting alone leaves some"
    );
    assert!(store.finish_erasure().await.unwrap());
    assert_eq!(traces(folder.path(), forgotten()), 0);
    assert_eq!(location.health().await.unwrap().damage, None);
    for &(member, [user, _]) in kept {
        assert_eq!(
            store
                .read()
                .await
                .unwrap()
                .member(UserId(user))
                .await
                .unwrap(),
            Some(member)
        );
    }
}

#[tokio::test]
async fn this_build_clears_pages_without_a_vacuum() {
    let scene = Scene::new().await;
    assert_eq!(
        scene
            .sql("SELECT '' FROM sqlite_dbpage WHERE pgno = 1")
            .await
            .len(),
        1
    );
}

#[tokio::test]
async fn a_notice_that_is_being_posted_does_not_bring_a_direct_message_back() {
    let member = Member::new(0x1122_3344_5566_7788, "Secret");
    for opponent in ["computer", "seek"] {
        let mut scene = Scene::new().await;
        scene.run_agreeing(KAI, "seek").await;
        let direct = scene.discord().open_direct_message(member);
        scene.channel = direct;
        scene.run_agreeing(member, opponent).await;
        let question = scene.run(member, "forget-me").await;
        let route = format!("POST /channels/{direct}");
        scene.discord().fail(&route, Trouble::RetryAfter(2), 1);
        scene.discord().say(direct, member, "h1-h8");
        scene.refused(429).await;
        scene.tap(member, &question, "Erase my data").await;
        scene.wait(30 * SECOND).await;
        let ids = [member.id, direct].map(u64::cast_signed);
        assert_eq!(traces(scene.folder.path(), ids), 0, "{opponent}");
    }
}

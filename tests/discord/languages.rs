//! Whose language a message is in, and that it fits in every one.

use insta::assert_snapshot;

use crate::fake::permission::{ATTACH, EMBED, INVITED, MANAGE_MESSAGES, MANAGE_SERVER};
use crate::fake::{Member, Message};
use crate::scene::*;

const GERMAN_KAI: Member = Member {
    locale: "de",
    ..KAI
};

#[tokio::test]
async fn private_replies_follow_the_member_and_public_ones_the_server_unless_either_chose() {
    let mut scene = Scene::new().await;
    scene.discord().locales.insert(SERVER, "es-419");
    for line in [
        "resign",
        "leaderboard",
        "preferences language:fr",
        "resign",
        "preferences language:auto",
    ] {
        scene.run(GERMAN_KAI, line).await;
    }
    scene
        .run(
            Member {
                locale: "nl",
                ..NOA
            },
            "resign",
        )
        .await;
    scene.run(MANAGER, "admin settings language:ja").await;
    scene.run_agreeing(GERMAN_KAI, "seek size:4").await;
    let lani = Member {
        locale: "pt-BR",
        ..LANI
    };
    let direct = scene.discord().open_direct_message(lani);
    scene.channel = direct;
    scene.run_agreeing(lani, "seek").await;
    assert_snapshot!(scene.transcript());

    let challenge = scene
        .discord()
        .commands
        .iter()
        .find(|command| command["name"] == "challenge")
        .cloned()
        .unwrap();
    let locales: Vec<_> = challenge["options"][0]["description_localizations"]
        .as_object()
        .unwrap()
        .keys()
        .collect();
    assert_eq!(locales, ["de", "es-419", "es-ES", "fr", "ja", "pt-BR"]);
}

async fn press(scene: &Scene, member: Member, message: &Message, button: usize) -> Message {
    scene.tap(member, message, message.buttons()[button]).await
}

/// The fake refuses whatever is over a limit, and the bot marks whatever it had to cut.
#[tokio::test]
async fn every_language_fits_discords_limits_with_the_longest_names_on_the_largest_board() {
    for locale in ["de", "es-ES", "fr", "ja", "pt-BR"] {
        let mut scene = Scene::new().await;
        scene.discord().locales.insert(SERVER, locale);
        // Without pictures, everything has to fit one plain message.
        scene.discord().channel(CHANNEL).permissions = INVITED & !(ATTACH | EMBED);
        let longest = |id| Member {
            locale,
            permissions: MANAGE_MESSAGES | MANAGE_SERVER,
            ..Member::new(id, STARS.name)
        };
        let [dark, light] = [STARS.id, SHOUT.id].map(longest);
        let mut shown = Vec::new();
        for game in 0..9 {
            scene.channel = if game == 8 { CHANNEL } else { ANNEX };
            let card = scene
                .run(dark, "challenge size:20 color:dark clock:14d+1d")
                .await;
            shown.push(press(&scene, light, &card, 0).await);
            for (player, play) in [dark, light]
                .into_iter()
                .cycle()
                .zip(["j10", "k10", "h10-j10", "k12-k10", "a1-b2"])
            {
                shown.extend(scene.say(player, play).await);
            }
            if game < 8 {
                shown.push(press(&scene, dark, &scene.run(dark, "resign").await, 0).await);
            }
        }
        scene
            .run(
                dark,
                &format!(
                    "tournament create name:{} format:swiss clock:5+3 repeat:monthly starts:in 2h",
                    "*".repeat(60)
                ),
            )
            .await;
        let card = scene.last_posted();
        for id in 300..320 {
            press(&scene, longest(id), &card, 0).await;
            shown.push(
                scene
                    .run_agreeing(
                        longest(id),
                        &format!("seek size:20 opening:traditional clock:{id}h+{id}s"),
                    )
                    .await,
            );
        }
        shown.push(scene.discord().channel(CHANNEL).messages[&card.id].clone());
        let commands = "board text:true,games,games everyone:true,leaderboard,profile,review,analysis game:1,rules,learn,puzzle,\
            preferences,forget-me,admin settings,tournament start,tournament show,help";
        for line in commands.split(',') {
            shown.push(scene.run(dark, line).await);
        }
        let help = shown.last().unwrap().clone();
        for section in 2..help.buttons().len() {
            shown.push(press(&scene, dark, &help, section).await);
        }
        for message in shown.iter().chain(&scene.discord().posted) {
            assert!(
                !message.content().ends_with('…'),
                "{locale}: {}",
                message.text()
            );
        }
    }
}

#[tokio::test]
async fn a_game_against_the_computer_is_in_its_players_language() {
    let mut scene = Scene::new().await;
    let kai = Member {
        locale: "de",
        ..KAI
    };
    scene.run(kai, "computer size:6 color:dark").await;
    scene.board().says("Partie 1");
    scene.restart().await;
    scene.say(kai, "a2").await[0].says("Nicht gespielt");
    scene.say(kai, "a1").await[0].says("Letzter Zug");

    scene.run(kai, "preferences language:fr").await;
    scene.run(kai, "board").await;
    scene.board().says("Dernier coup");

    scene.channel = ANNEX;
    scene.begin(kai, LANI, "").await;
    scene.board().says("your turn");
}

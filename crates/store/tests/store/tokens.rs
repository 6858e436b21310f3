use std::time::Duration;

use meldroom_protocol::{PlayerId, Timestamp};
use meldroom_store::TokenKind;

use crate::support::{Bench, Beside};

#[tokio::test]
async fn a_token_names_its_player() {
    let store = Bench::new().await;
    let (ann, token) = store.create_player(&"Ann".parse().unwrap(), Some(&"fox".parse().unwrap())).await.unwrap();
    assert_eq!(store.authenticate(&token).await.unwrap(), Some(ann.clone()));
    assert_eq!(store.authenticate("wrong\0").await.unwrap(), None);
    assert!(store.redeem_link(&token).await.unwrap().is_none(), "a token is no link");
    assert_eq!(store.players(&[ann.id, PlayerId::random()]).await.unwrap(), [ann]);
}

#[tokio::test]
async fn a_new_script_token_ends_only_the_last_one() {
    let store = Bench::new().await;
    let (ann, session) = store.create_player(&"Ann".parse().unwrap(), None).await.unwrap();
    let old = store.issue_token(ann.id, TokenKind::Script).await.unwrap().unwrap().secret;
    let new = store.issue_token(ann.id, TokenKind::Script).await.unwrap().unwrap().secret;
    for (token, works) in [(session, true), (old, false), (new, true)] {
        assert_eq!(store.authenticate(&token).await.unwrap().is_some(), works);
    }
    assert!(store.issue_token(PlayerId::random(), TokenKind::Script).await.unwrap().is_none());
}

#[tokio::test]
async fn a_device_link_works_once_even_in_a_race() {
    let store = Bench::new().await;
    let [ann] = store.people(["Ann"]).await;
    let link = store.issue_token(ann.id, TokenKind::Device).await.unwrap().unwrap();
    assert!(link.expires_at.unwrap() <= Timestamp::now() + Duration::from_secs(600));
    assert_eq!(store.authenticate(&link.secret).await.unwrap(), None, "a link is no token");

    let (one, other) = tokio::join!(store.redeem_link(&link.secret), store.redeem_link(&link.secret));
    let (_, token) = one.unwrap().xor(other.unwrap()).unwrap();
    assert_eq!(store.authenticate(&token).await.unwrap(), Some(ann));
}

#[tokio::test]
async fn a_device_link_runs_out() {
    let store = Bench::new().await;
    let [ann] = store.people(["Ann"]).await;
    let link = store.issue_token(ann.id, TokenKind::Device).await.unwrap().unwrap();
    Beside::run(&store.scratch, "UPDATE tokens SET expires_at = expires_at - 600001").await;
    assert!(store.redeem_link(&link.secret).await.unwrap().is_none());
}

#[tokio::test]
async fn a_recovery_link_works_until_it_is_replaced() {
    let store = Bench::new().await;
    let [ann] = store.people(["Ann"]).await;
    let link = store.issue_token(ann.id, TokenKind::Recovery).await.unwrap().unwrap().secret;
    let (_, first) = store.redeem_link(&link).await.unwrap().unwrap();
    assert_eq!(store.redeem_link(&link).await.unwrap().unwrap().0, ann);
    store.issue_token(ann.id, TokenKind::Recovery).await.unwrap();
    assert!(store.redeem_link(&link).await.unwrap().is_none());
    assert_eq!(store.authenticate(&first).await.unwrap(), Some(ann));
}

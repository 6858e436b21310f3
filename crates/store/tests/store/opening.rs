use meldroom_protocol::Timestamp;
use meldroom_store::{OpenError, Store, StoreError, testing::Scratch};

use crate::support::{Bench, Beside, seats, setup, step};

#[tokio::test]
async fn a_sqlite_file_takes_one_server_and_any_commands() {
    let scratch = Scratch::sqlite();
    assert!(matches!(Store::open_beside(scratch.url()).await, Err(OpenError::File { .. })), "no file is made");
    let server = Store::open(scratch.url()).await.unwrap();
    assert!(matches!(Store::open(scratch.url()).await, Err(OpenError::InUse { .. })));
    assert!(Store::open_beside(scratch.url()).await.unwrap().is_ready().await);
    server.close().await;
    assert!(!server.is_ready().await);
    assert!(Store::open(scratch.url()).await.unwrap().is_ready().await);
}

#[tokio::test]
async fn a_newer_database_is_refused() {
    let scratch = Scratch::new().await;
    Store::open(scratch.url()).await.unwrap().close().await;
    let later = "
        INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 999, 'later', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    Beside::run(&scratch, later).await;
    assert!(matches!(Store::open(scratch.url()).await, Err(OpenError::Newer { version: 999, .. })));
}

#[tokio::test]
async fn a_failed_start_is_one_line_with_the_place_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display();
    std::fs::write(folder.path().join("letter.txt"), "Dear Ilona, ".repeat(100)).unwrap();
    // Bound but not listening, so that the port is ours and refuses.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = socket.local_addr().unwrap();
    for (url, wanted) in [
        (format!("sqlite://{path}/missing/games.db"), "missing/games.db: No such file".to_owned()),
        (format!("sqlite://{path}"), "is a directory".to_owned()),
        (format!("sqlite://{path}/letter.txt"), "file is not a database".to_owned()),
        (format!("postgres://ann:s3cret@{address}/club"), format!("club at {address}: no connection")),
    ] {
        let message = Store::open(&url).await.err().unwrap().to_string();
        assert!(message.contains(&wanted) && !message.contains("s3cret") && !message.contains('\n'), "{message}");
    }
}

#[tokio::test]
async fn a_locked_database_gets_an_answer_and_recovers() {
    let store = Bench::new().await;
    let [ann] = store.people(["Ann"]).await;
    let (code, lease) = store.open_room(&setup(&seats(&[&ann]))).await;

    let mut other = Beside::run(&store.scratch, "BEGIN; UPDATE rooms SET turn = 0; DROP TABLE events").await;
    let error = store.commit(step(lease, 1)).await.unwrap_err();
    assert!(error.is_unavailable() && !matches!(error, StoreError::Fenced), "{error}");
    assert!(!store.is_ready().await);
    assert!(store.room(code).await.unwrap().is_some(), "reads go on");

    other.then("ROLLBACK").await;
    assert!(store.is_ready().await);
    let lease = store.reload_room(lease).await.unwrap().unwrap().lease;
    store.commit(step(lease, 1)).await.unwrap();
}

#[tokio::test]
async fn connections_that_ended_while_idle_are_replaced_unnoticed() {
    let store = Bench::new().await;
    let [ann] = store.people(["Ann"]).await;
    let (code, lease) = store.open_room(&setup(&seats(&[&ann]))).await;
    if store.scratch.is_postgres() {
        let end_others = "
            SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid()";
        Beside::run(&store.scratch, end_others).await;
    }
    store.commit(step(lease, 1)).await.unwrap();
    assert!(store.room(code).await.unwrap().is_some());
}

#[tokio::test]
async fn an_idle_server_writes_nothing() {
    let store = Bench::on(Scratch::sqlite()).await;
    let [ann] = store.people(["Ann"]).await;
    store.open_room(&setup(&seats(&[&ann]))).await;
    let log = format!("{}-wal", store.scratch.url().trim_start_matches("sqlite://"));
    let before = std::fs::read(&log).unwrap();

    let (now, long_ago) = (Timestamp::now(), Timestamp::from_millis(0));
    assert!(store.is_ready().await);
    assert_eq!(store.claim_overdue(now, 10).await.unwrap(), []);
    assert_eq!(store.close_idle_rooms(long_ago).await.unwrap(), []);
    assert_eq!(store.load_room("ZZZZZZ".parse().unwrap()).await.unwrap(), None);
    assert!(std::fs::read(&log).unwrap() == before);
}

#[tokio::test]
async fn no_token_is_stored_as_it_is() {
    let store = Bench::on(Scratch::sqlite()).await;
    let (_, token) = store.create_player(&"Annabelle".parse().unwrap(), None).await.unwrap();
    store.close().await;
    let file = std::fs::read(store.scratch.url().trim_start_matches("sqlite://")).unwrap();
    let file = String::from_utf8_lossy(&file);
    assert!(file.contains("Annabelle") && !file.contains(&token));
}

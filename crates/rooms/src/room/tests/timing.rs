//! Clocks, and the pauses of the placement game.

use meldroom_protocol::{By, MoveKind, Tile};

use super::*;

const DAY: Duration = Duration::from_secs(86_400);

fn clocked(seconds: u64) -> (Driver, [Player; 2], [ViewerId; 2]) {
    Driver::game_of_two(json!({ "options": { "turn_seconds": seconds, "opening_points": 0, "opening_jokers": true } }))
}

fn last(driver: &Driver) -> Option<(MoveKind, By)> {
    driver.game().last.map(|last| (last.kind, last.by))
}

/// Draws until the active seat can lay something, and gives that table.
fn next_play(driver: &mut Driver, viewers: [ViewerId; 2]) -> Vec<Vec<Tile>> {
    loop {
        let view = driver.room.saved.running().unwrap().game.seat_view(driver.active());
        match meldroom_solver::hint(&view) {
            Some(meldroom_solver::Hint { mv: Move::Play { table }, .. }) => return table,
            _ => driver.play(viewers[driver.active()], Move::Draw).unwrap(),
        }
    }
}

#[test]
fn when_time_is_up_a_legal_draft_is_played_and_any_other_is_a_draw() {
    for legal in [true, false] {
        let (mut driver, _, viewers) = clocked(10);
        let mut table = next_play(&mut driver, viewers);
        if !legal {
            table[0].truncate(1);
        }
        let draft = ClientMessage::Draft { turn: driver.game().turn, table };
        driver.ask(viewers[driver.active()], draft).unwrap();
        driver.wait(9 * SECOND);
        assert!(driver.game().draft.is_some());
        driver.wait(SECOND);
        assert_eq!(last(&driver), Some((if legal { MoveKind::Play } else { MoveKind::Draw }, By::Clock)));
        assert_eq!((driver.game().table.is_empty(), driver.game().draft), (!legal, None));
        assert_eq!(driver.time_left(), 10 * SECOND);
    }
}

#[test]
fn a_second_action_runs_on_the_same_clock() {
    let options = json!({ "turn_seconds": 60, "opening_points": 0, "opening_then_play": true });
    let (mut driver, _, viewers) = Driver::game_of_two(json!({ "options": options }));
    let table = next_play(&mut driver, viewers);
    driver.wait(25 * SECOND);
    driver.play(viewers[driver.active()], Move::Play { table }).unwrap();
    assert_eq!((driver.game().second_action, driver.time_left()), (true, 35 * SECOND));
    driver.wait(35 * SECOND);
    assert_eq!(last(&driver), Some((MoveKind::Pass, By::Clock)));
}

#[test]
fn an_outage_never_costs_a_turn() {
    for (clock, down_for, left) in [(120, 10, 110), (120, 100, 31), (120, 170, 31), (120, 190, 120), (10, 500, 31)] {
        let (mut driver, players, _) = clocked(clock);
        driver.restart(down_for * SECOND, Arrival::Visit);
        driver.join(&players[0]);
        assert_eq!((last(&driver), driver.time_left()), (None, left * SECOND), "{clock} s, down for {down_for} s");
    }
}

#[test]
fn a_short_clock_and_bots_wait_in_an_empty_room() {
    let (mut driver, players, viewers) = clocked(60);
    viewers.into_iter().for_each(|viewer| driver.leave(viewer));
    driver.wait(600 * SECOND);
    assert!(driver.room.is_idle(driver.now));
    driver.join(&players[1]);
    assert_eq!((last(&driver), driver.time_left()), (None, 60 * SECOND));

    let host = player("Mira");
    let mut driver = Driver::new(&host, json!({ "sit": false }), 1);
    let viewer = driver.join(&host);
    for kind in ["add_bot", "add_bot", "start"] {
        driver.send(viewer, json!({ "type": kind, "level": "easy" })).unwrap();
    }
    driver.leave(viewer);
    driver.wait(600 * SECOND);
    assert_eq!(last(&driver), None);
    driver.join(&host);
    driver.wait(10 * SECOND);
    assert_eq!(last(&driver).unwrap().1, By::Bot);
}

#[test]
fn a_long_clock_runs_out_in_an_empty_room() {
    let (mut driver, _, _) = clocked(DAY.as_secs());
    assert_eq!(driver.stored.progress.wake_at, Some(driver.now + DAY));
    driver.restart(DAY + 5 * SECOND, Arrival::Sweep);
    driver.wait(SECOND);
    assert_eq!(last(&driver), Some((MoveKind::Draw, By::Clock)));
}

#[test]
fn a_paused_clock_keeps_its_time_over_a_restart() {
    let (mut driver, players, viewers) = clocked(120);
    driver.wait(20 * SECOND);
    driver.send(viewers[1], json!({ "type": "pause", "paused": true })).unwrap();
    driver.restart(DAY, Arrival::Visit);
    let viewer = driver.join(&players[0]);
    assert_eq!((driver.game().paused, driver.game().deadline), (true, None));
    driver.send(viewer, json!({ "type": "pause", "paused": false })).unwrap();
    assert_eq!(driver.time_left(), 100 * SECOND);
}

#[test]
fn a_card_is_called_after_a_pause_and_a_wrong_claim_locks_out() {
    let (mut driver, _, viewers) = Driver::game_of_two(json!({ "variant": "placement" }));
    let resting = driver.game();
    assert_eq!((resting.called, resting.pool), (None, 20));
    let anything = Move::Claim { field: "M1".parse().unwrap() };
    assert_eq!(driver.play(viewers[0], anything), Err("stale_turn"));
    driver.wait(5 * SECOND);
    let (called, turn) = (driver.game().called.unwrap(), driver.game().turn);
    assert!(turn > resting.turn);
    let wrong = ["M1", "M2"].into_iter().map(|field| field.parse().unwrap()).find(|field| *field != called).unwrap();
    assert_eq!(driver.play(viewers[0], Move::Claim { field: wrong }), Err("wrong_field"));
    driver.wait(SECOND);
    assert_eq!(driver.play(viewers[0], Move::Claim { field: called }), Err("locked_out"));
    driver.wait(SECOND);
    assert_eq!(driver.play(viewers[0], Move::Claim { field: called }), Ok(()));
    let late = ClientMessage::Move { turn, mv: Move::Claim { field: called } };
    assert_eq!(driver.ask(viewers[1], late), Err("stale_turn"));
}

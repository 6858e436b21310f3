use std::time::Duration;

use meldroom_rules::{Deal, Game, Level, Move, Options, Outcome, SeatView, Tiles, Variant};
use meldroom_solver::{bot_move, bot_pause};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::hints::view;
use crate::{options, rounds, tiles};

fn play(variant: Variant, options: Options, levels: &[Level], rng: &mut StdRng) -> Outcome {
    let options = options.in_effect(variant, levels.len(), false);
    let mut game = Game::new(variant, options, &Deal::new(variant, &options, levels.len(), None, rng).unwrap());
    for _ in 0..1000 {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let seat = game.active().unwrap_or_else(|| rng.random_range(0..levels.len()));
        let mv = bot_move(levels[seat], &game.seat_view(seat), rng);
        let event = game.judge(seat, &mv, rng.random());
        game.apply(&event.unwrap_or_else(|refusal| panic!("{refusal} {mv:?} in {game:?}")));
    }
    panic!("no end: {game:?}");
}

#[test]
fn bots_finish_every_game_with_no_refused_move() {
    for (variant, seed) in Variant::ALL.into_iter().flat_map(|variant| rounds(24).map(move |seed| (variant, seed))) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let levels: Vec<Level> =
            (0..rng.random_range(variant.seats())).map(|_| *Level::ALL.choose(rng).unwrap()).collect();
        let options = Options {
            opening_points: rng.random_range(0..=60),
            opening_jokers: rng.random(),
            opening_then_play: rng.random(),
            manipulation: rng.random(),
            joker_penalty: rng.random_range(0..=100),
            take_turns: rng.random(),
            ..Options::default()
        };
        assert!(!play(variant, options, &levels, rng).winners.is_empty());
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for variant in [Variant::Classic, Variant::Beginner, Variant::Intermediate] {
        for levels in Level::ALL.windows(2) {
            let rng = &mut StdRng::seed_from_u64(1);
            let wins = (0..30).filter(|_| play(variant, options("{}"), levels, rng).winners == [1]).count();
            assert!(wins >= 18, "{variant} {levels:?}: {wins}");
        }
    }
}

fn laid(level: Level, view: &SeatView) -> Tiles {
    match bot_move(level, view, &mut StdRng::seed_from_u64(0)) {
        Move::Play { table } => Tiles::of_sets(&table).without(&Tiles::of_sets(&view.public.table)),
        _ => Tiles::default(),
    }
}

#[test]
fn each_classic_level_lays_what_its_methods_find() {
    for (sets, rack, by_level) in [
        ("R1 R2 R3", "R4", ["R4", "R4", "R4"]),
        ("R1 R2 R3 R4", "B4 K4", ["", "B4 K4", "B4 K4"]),
        ("R1 R2 R3, B1 B2 B3, K1 K2 K3", "O2", ["", "", "O2"]),
        ("R1 R2 R3", "R4 O9 K13", ["R4", "R4", ""]),
    ] {
        let found = Level::ALL.map(|level| laid(level, &view(Variant::Classic, sets, rack)).to_vec());
        assert_eq!(found, by_level.map(tiles), "{sets} + {rack}");
    }
}

#[test]
fn hard_sheds_points_when_the_end_is_near() {
    let calm = view(Variant::Classic, "", "R1 R2 R4 R5 B12 B13 J");
    let (mut nearly_out, mut pool_empty) = (calm.clone(), calm.clone());
    nearly_out.public.seats[1].tiles = 1;
    pool_empty.public.pool = 0;
    assert_eq!(laid(Level::Hard, &calm).to_vec(), []);
    assert_eq!(laid(Level::Hard, &nearly_out).to_vec(), tiles("B12 B13 J"));
    assert_eq!(laid(Level::Hard, &pool_empty).to_vec(), tiles("B12 B13 J"));
}

#[test]
fn hard_opens_with_little() {
    let mut view = view(Variant::Classic, "", "R1 R2 R3 B10 B11 B12 K5 K6 K7 O1");
    view.public.seats[0].opened = false;
    assert_eq!(laid(Level::Hard, &view).to_vec(), tiles("B10 B11 B12"));
}

#[test]
fn easy_takes_several_seconds_to_find_a_field() {
    let (view, rng) = (view(Variant::Placement, "", ""), &mut StdRng::seed_from_u64(0));
    assert!((0..100).all(|_| bot_pause(Level::Easy, &view, rng) >= Duration::from_secs(5)));
}

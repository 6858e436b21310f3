//! Plays seeded games between bots, and prints win rates and mean scores with 95% intervals.
//!
//! `cargo run --release -p meldroom-solver --example tournament -- [FLAGS] [VARIANT PLAYER PLAYER…]`
//!
//! The flags are `--games N` (2000), `--seed N` (1) and `--options JSON` (`{}`).
//! A player is `easy`, `medium`, `hard`, `greedy` (always plays the hint: the most tiles or stars) or `child`. With no
//! players, it runs the line-ups in docs/bots.md. The status is 1 if a move was refused.

use std::error::Error;
use std::process::ExitCode;

use meldroom_rules::{Deal, Game, Level, Move, Options, Outcome, SeatView, Variant};
use meldroom_solver::{bot_move, hint};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

const LINE_UPS: [&str; 11] = [
    "classic medium easy",
    "classic hard medium",
    "classic hard greedy",
    "classic hard medium medium medium",
    "placement hard medium easy",
    "beginner child easy",
    "beginner medium easy",
    "beginner hard medium",
    "intermediate child easy",
    "intermediate medium easy",
    "intermediate hard medium",
];

/// How often the `child` looks properly; otherwise it draws. It then sees only what the medium bot sees.
const CHILD_LOOKS: f64 = 0.6;

#[derive(Clone, Copy)]
enum Player {
    Bot(Level),
    Greedy,
    Child,
}

impl Player {
    fn named(name: &str) -> Result<Self, Box<dyn Error>> {
        Ok(match name {
            "greedy" => Self::Greedy,
            "child" => Self::Child,
            level => Self::Bot(level.parse().map_err(|error| format!("{error}, greedy, child"))?),
        })
    }

    fn choose(self, view: &SeatView, rng: &mut StdRng) -> Move {
        match self {
            Self::Bot(level) => bot_move(level, view, rng),
            Self::Greedy => hint(view).map_or_else(|| view.idle_move(), |hint| hint.mv),
            Self::Child if view.public.called.is_none() && !rng.random_bool(CHILD_LOOKS) => view.idle_move(),
            Self::Child => bot_move(Level::Medium, view, rng),
        }
    }

    /// Orders the players of a race.
    fn pause(self, view: &SeatView, rng: &mut StdRng) -> std::time::Duration {
        meldroom_solver::bot_pause(if let Self::Bot(level) = self { level } else { Level::Medium }, view, rng)
    }
}

struct Settings {
    games: u64,
    seed: u64,
    options: Options,
}

/// The players keep their seats, and the start goes round with the game's number.
fn play(variant: Variant, players: &[Player], settings: &Settings, number: u64) -> Result<Outcome, Box<dyn Error>> {
    let seats = players.len();
    let options = settings.options.in_effect(variant, seats, false);
    let rng = &mut StdRng::seed_from_u64(settings.seed << 32 | number);
    let mut deal = Deal::new(variant, &options, seats, None, rng)?;
    deal.first_seat = deal.first_seat.map(|_| number as usize % seats);
    let mut game = Game::new(variant, options, &deal);
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome);
        }
        let mut quickest = || (0..seats).min_by_key(|&seat| players[seat].pause(&game.seat_view(seat), rng));
        let seat = game.active().or_else(&mut quickest).ok_or("nobody plays")?;
        let view = game.seat_view(seat);
        let mv = players[seat].choose(&view, rng);
        let event = game.judge(seat, &mv, rng.random()).map_err(|refusal| format!("{refusal} {mv:?} in {view:?}"))?;
        game.apply(&event);
    }
}

/// Wilson's interval, in per cent.
fn win_interval(share: f64, games: f64) -> (f64, f64) {
    let z2 = 1.96_f64.powi(2) / games;
    let (middle, radius) = (share + z2 / 2.0, (z2 * share * (1.0 - share) + z2 * z2 / 4.0).sqrt());
    (100.0 * (middle - radius) / (1.0 + z2), 100.0 * (middle + radius) / (1.0 + z2))
}

fn run(line_up: &str, settings: &Settings) -> Result<(), Box<dyn Error>> {
    let words: Vec<&str> = line_up.split_whitespace().collect();
    let (variant, names) = words.split_first().ok_or("name a game")?;
    let variant: Variant = variant.parse()?;
    let players = names.iter().map(|name| Player::named(name)).collect::<Result<Vec<_>, _>>()?;
    let games = settings.games;
    let outcomes = (0..games).map(|number| play(variant, &players, settings, number)).collect::<Result<Vec<_>, _>>()?;

    println!("{variant}: {games} games, no refused move");
    let games = games as f64;
    for (seat, name) in names.iter().enumerate() {
        let mean = |value: &dyn Fn(&Outcome) -> f64| outcomes.iter().map(value).sum::<f64>() / games;
        // A shared win counts in part.
        let share = mean(&|outcome| f64::from(outcome.winners.contains(&seat)) / outcome.winners.len() as f64);
        let (low, high) = win_interval(share, games);
        let score = mean(&|outcome| outcome.scores[seat].into());
        let margin = 1.96 * (mean(&|outcome| (f64::from(outcome.scores[seat]) - score).powi(2)) / games).sqrt();
        println!(
            "  {name:<6} wins {:5.1}% ({low:.1} to {high:.1}), mean score {score:+.1} ± {margin:.1}",
            100.0 * share
        );
    }
    Ok(())
}

fn tournament() -> Result<(), Box<dyn Error>> {
    let (mut settings, mut words) = (Settings { games: 2000, seed: 1, options: Options::default() }, vec![]);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let mut number = || arguments.next().and_then(|text| text.parse::<u64>().ok()).filter(|&number| number > 0);
        match argument.as_str() {
            "--games" => settings.games = number().ok_or("--games takes a number above 0")?,
            "--seed" => settings.seed = number().ok_or("--seed takes a number above 0")?,
            "--options" => settings.options = serde_json::from_str(&arguments.next().unwrap_or_default())?,
            _ => words.push(argument),
        }
    }
    settings.options.validate()?;
    if words.is_empty() {
        LINE_UPS.iter().try_for_each(|line_up| run(line_up, &settings))
    } else {
        run(&words.join(" "), &settings)
    }
}

fn main() -> ExitCode {
    tournament().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

//! The arena and the simulation.

use std::collections::HashSet;
use std::thread;

use beast_bots::Difficulty::{Easy, Hard, Normal};
use beast_bots::simulation::{Monitor, Simulation, Summary};
use beast_bots::{Difficulty, arena, bot_seed, choose};
use beast_rules::{Entrant, Record, Rules, Step};

fn simulation(bots: &[Difficulty], matches: u64) -> Simulation {
    Simulation {
        rules: Rules::STANDARD,
        powers: None,
        bots: bots.to_vec(),
        sides: Vec::new(),
        matches,
        seed: 1,
        threads: 2,
    }
}

fn run(simulation: &Simulation) -> Summary {
    simulation.run(&Monitor::default()).unwrap()
}

/// Plays as the game does: one recorded action at a time.
fn recorded(rules: Rules, bots: &[Difficulty], seed: u64) -> Record {
    let mut record = Record::new(rules, vec![Entrant::default(); bots.len()], seed).unwrap();
    while record.game().board().step() != Step::Over {
        let game = record.game();
        let action = match game.board().active_seat() {
            Some(seat) => choose(
                bots[seat.index()],
                game.view(seat),
                record.history(),
                bot_seed(seed),
            ),
            None => game.board().step().forced_action(),
        };
        record.apply(action.unwrap()).unwrap();
    }
    record
}

#[test]
fn the_arena_plays_the_match_that_the_game_would() {
    let tables: [(&[_], u64); 4] = [
        (&[Easy; 2], 100),
        (&[Easy; 4], 100),
        (&[Normal, Easy, Normal], 100),
        (&[Easy, Hard], 1),
    ];
    for (_, rules) in Rules::PRESETS {
        for (bots, seeds) in tables {
            for seed in 0..seeds {
                let game = arena::play(rules, bots, seed).unwrap();
                assert_eq!(&game, recorded(rules, bots, seed).game(), "{bots:?} {seed}");
            }
        }
    }
}

#[test]
fn easy_still_plays_its_recorded_matches() {
    for text in [
        include_str!("../../../tests/recordings/standard_four.json"),
        include_str!("../../../tests/recordings/classic_three.json"),
    ] {
        let (record, _) = Record::from_json(text).unwrap();
        let bots = vec![Easy; record.entrants().len()];
        let again = recorded(*record.game().board().rules(), &bots, record.seed());
        assert_eq!(again.actions(), record.actions());
    }
}

/// The figures come from a separate model of the rules, at 2,000,000 matches each.
#[test]
fn random_play_has_the_known_lengths_and_ties() {
    const MATCHES: u64 = 200_000;
    for (rules, seats, rounds, ties) in [
        (Rules::STANDARD, 2, 9.97, 0.0),
        (Rules::STANDARD, 3, 7.72, 0.0061),
        (Rules::STANDARD, 4, 6.56, 0.0135),
        (Rules::CLASSIC, 2, 11.25, 0.0),
        (Rules::CLASSIC, 3, 8.70, 0.0059),
        (Rules::CLASSIC, 4, 7.44, 0.0120),
    ] {
        let found = run(&Simulation {
            rules,
            ..simulation(&vec![Easy; seats], MATCHES)
        });
        // An interval is about four standard errors wide. The known figures are rounded.
        let check = |figure: f64, [low, high]: [f64; 2], known: f64, rounding: f64| {
            let allowed = high - low + rounding;
            assert!((figure - known).abs() <= allowed, "{known}: {found:?}");
        };
        check(
            found.mean_rounds,
            found.intervals.mean_rounds,
            rounds,
            0.005,
        );
        check(found.ties, found.intervals.ties, ties, 0.00005);
        // The order is shuffled, so no seat is better than another.
        let even = (1.0 - found.ties) / seats as f64;
        for (&wins, &interval) in found.wins_by_bot.iter().zip(&found.intervals.wins_by_bot) {
            check(wins, interval, even, 0.0);
        }
    }
}

#[test]
fn a_summary_counts_the_matches_of_its_seeds() {
    let asked = Simulation {
        rules: Rules::CLASSIC,
        ..simulation(&[Easy, Normal, Easy], 1500)
    };
    let (mut by_bot, mut by_order, mut lengths) = ([0; 3], [0; 3], Vec::new());
    for index in 0..asked.matches {
        let game = arena::play(asked.rules, &asked.bots, asked.match_seed(index)).unwrap();
        let (board, ranking) = (game.board(), game.board().ranking());
        lengths.push(usize::from(board.round()));
        if ranking[1].rank > 1 {
            let winner = ranking[0].seat;
            by_bot[winner.index()] += 1;
            by_order[board
                .turn_order()
                .iter()
                .position(|&seat| seat == winner)
                .unwrap()] += 1;
        }
    }
    let monitor = Monitor::default();
    let found = asked.run(&monitor).unwrap();
    let fraction = |count: usize| count as f64 / 1500.0;
    assert_eq!(
        (found.matches, monitor.done(), found.cancelled),
        (1500, 1500, false)
    );
    assert_eq!(found.wins_by_bot, by_bot.map(fraction));
    assert_eq!(found.wins_by_order, by_order.map(fraction));
    assert_eq!(found.ties, fraction(1500 - by_bot.iter().sum::<usize>()));
    assert_eq!(found.mean_rounds, fraction(lengths.iter().sum()));
    let count = |rounds| lengths.iter().filter(|&&length| length == rounds).count() as u64;
    let histogram: Vec<_> = (0..=*lengths.iter().max().unwrap()).map(count).collect();
    assert_eq!(found.matches_by_rounds, histogram);
}

#[test]
fn the_thread_count_changes_no_result() {
    for asked in [
        simulation(&[Easy, Normal, Easy], 5000),
        simulation(&[Hard, Easy], 2),
    ] {
        let with = |threads| Summary {
            seconds: 0.0,
            threads: 0,
            ..run(&Simulation {
                threads,
                ..asked.clone()
            })
        };
        let alone = with(1);
        assert_eq!([with(0), with(7)], [alone.clone(), alone]);
    }
}

#[test]
fn nearby_seeds_share_no_match() {
    let seeds = (0..100).flat_map(|seed| {
        let asked = Simulation {
            seed,
            ..simulation(&[Easy; 2], 1000)
        };
        (0..1000).map(move |index| asked.match_seed(index))
    });
    assert_eq!(seeds.collect::<HashSet<_>>().len(), 100_000);
}

#[test]
fn cancelling_gives_what_was_played() {
    for bots in [[Easy, Easy], [Hard, Easy]] {
        let monitor = Monitor::default();
        let found = thread::scope(|scope| {
            let endless = scope.spawn(|| simulation(&bots, Simulation::MAX_MATCHES).run(&monitor));
            while monitor.done() == 0 && !endless.is_finished() {
                thread::yield_now();
            }
            monitor.cancel();
            endless.join().unwrap().unwrap()
        });
        assert!(found.cancelled && found.matches > 0);
        assert_eq!(found.matches, monitor.done());
        assert_eq!(found.matches, found.matches_by_rounds.iter().sum::<u64>());
    }
}

#[test]
fn cancelling_before_the_first_match_gives_finite_figures() {
    let monitor = Monitor::default();
    monitor.cancel();
    let found = simulation(&[Hard; 4], 10).run(&monitor).unwrap();
    assert_eq!((found.matches, found.cancelled), (0, true));
    assert_eq!((found.mean_rounds, found.ties), (0.0, 0.0));
    assert_eq!(found.intervals.wins_by_bot, [[0.0, 1.0]; 4]);
    assert_eq!(found.intervals.mean_rounds, [1.0, 60.0]);
}

#[test]
fn a_bad_simulation_is_refused() {
    let crowded = Simulation {
        threads: usize::MAX,
        ..simulation(&[Easy; 2], 1)
    };
    for (asked, code) in [
        (simulation(&[Easy], 1), "too_few_seats"),
        (simulation(&[Easy; 5], 1), "too_many_seats"),
        (simulation(&[Easy; 2], 0), "invalid_match_count"),
        (simulation(&[Easy; 2], u64::MAX), "invalid_match_count"),
        (crowded, "invalid_thread_count"),
    ] {
        assert_eq!(asked.check().unwrap_err().code(), code);
        assert_eq!(asked.run(&Monitor::default()).unwrap_err().code(), code);
    }
}

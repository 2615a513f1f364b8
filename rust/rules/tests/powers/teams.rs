//! Sides, in matches without powers.

use beast_rules::{Action, Chance, Entrant, Event, Match, Record, Rules, Seat, Step, referee};

#[test]
fn allies_never_clash_and_the_last_side_wins_together() {
    let mut wins_with_a_fallen_ally = 0;
    for seed in 0..300 {
        let rules = Rules::PRESETS[seed as usize % 2].1;
        let game = Match::new(rules, 4, seed).unwrap();
        let (mut game, mut chance) = (
            game.with_sides(&[0, 1, 0, 1].map(Some)).unwrap(),
            Chance::new(seed),
        );
        while let actions @ [_, ..] = &game.legal_actions()[..] {
            let (before, mut events) = (game.board().clone(), Vec::new());
            game.apply(actions[chance.below(actions.len())], &mut events)
                .unwrap();
            let Some(Event::RoundResolved { clashes }) = events.first() else {
                continue;
            };
            assert!(
                clashes
                    .iter()
                    .all(|clash| clash.a.index() % 2 != clash.b.index() % 2)
            );
            let table = before.table();
            for (seat, player) in game.board().players().iter().enumerate() {
                let damage =
                    [1, 3].map(|rival| referee::damage(table[(seat + rival) % 4], table[seat]));
                assert_eq!(
                    player.health,
                    before.players()[seat]
                        .health
                        .saturating_sub(damage[0] + damage[1])
                );
            }
            let is_out = |side: usize| {
                [side, side + 2]
                    .iter()
                    .all(|&seat| !game.board().players()[seat].is_alive())
            };
            assert_eq!(game.board().step() == Step::Over, is_out(0) || is_out(1));
        }
        let board = game.board();
        let Some(winner) = board.living().first() else {
            continue;
        };
        let side = [0, 2].map(|place| Seat::ALL[winner.index() % 2 + place]);
        assert!(board.winners().iter().eq(side));
        assert_eq!(board.winner(), Some(side[0]));
        assert!(
            board
                .ranking()
                .iter()
                .map(|standing| standing.rank)
                .eq([1, 1, 3, 3])
        );
        wins_with_a_fallen_ally += usize::from(board.living().len() == 1);
    }
    assert!(wins_with_a_fallen_ally > 0);
}

#[test]
fn impossible_sides_are_refused() {
    let code = |sides: &[Option<u8>]| {
        Match::new(Rules::STANDARD, 2, 0)
            .unwrap()
            .with_sides(sides)
            .unwrap_err()
            .code()
    };
    assert_eq!(code(&[Some(1), Some(1)]), "one_side");
    assert_eq!(code(&[Some(4), None]), "no_such_side");
    assert_eq!(code(&[None]), "wrong_seat_count");
}

#[test]
fn a_seat_changes_sides_only_before_the_match_begins() {
    let mut record = Record::new(Rules::STANDARD, vec![Entrant::default(); 3], 0).unwrap();
    let ally = Entrant {
        side: Some(0),
        ..Entrant::default()
    };
    let [a, b, ..] = Seat::ALL;
    record.set_entrant(a, ally.clone()).unwrap();
    record.set_entrant(b, ally).unwrap();
    assert!(record.game().board().are_allies(a, b));
    record.apply(Action::BeginRound).unwrap();
    assert_eq!(
        record
            .set_entrant(a, Entrant::default())
            .unwrap_err()
            .code(),
        "already_begun"
    );
}

//! Random powers under random actions, checked at each step.

use std::collections::BTreeSet;

use beast_rules::powers::{Aim, Cause, Family, PartyEvent, PowerEvent};
use beast_rules::{Action, Board, Card, Event, Match, Rock, Seat, Step, referee};

use crate::generator::Generator;

#[test]
fn random_powers_keep_every_invariant() {
    let mut seen = BTreeSet::new();
    for seed in (0..300).chain(Generator::ENCOUNTERS) {
        // Shown only if the test fails.
        println!("seed {seed}");
        let (mut record, mut generator) = Generator::set_up(seed);
        while record.game().board().step() != Step::Over {
            let (before, action) = (record.game().clone(), generator.action(&record));
            assert_eq!(action.to_string().parse(), Ok(action));
            let outcome = record.apply(action).map(<[Event]>::to_vec);
            let (game, scene) = (record.game(), before.board().powers().unwrap());
            if !matches!(action, Action::Effect(..)) {
                let mut offered = scene
                    .uses()
                    .chain(scene.tactics())
                    .chain(before.legal_actions());
                assert_eq!(
                    outcome.is_ok(),
                    offered.any(|offered| offered == action),
                    "{action}"
                );
            }
            let Ok(events) = outcome else {
                assert_eq!(*game, before, "{action} was refused");
                continue;
            };
            check_events(before.board(), game.board(), &events);
            check_turns(game);
            check_beasts(game.board());
            check_rosters(before.board(), game.board(), &events);
            check_secrets(&before, action, &events);
            for event in &events {
                let described = match event {
                    Event::Power(event) => scene.definitions().describe(event),
                    Event::Party(event) => scene.definitions().describe(event),
                    _ => continue,
                };
                seen.insert(described["kind"].to_string());
            }
            let mut silent = before.clone();
            silent.apply(action, &mut ()).unwrap();
            assert_eq!(silent, *game, "collecting events changed the match");
            assert!(record.actions().len() < 2000, "the match does not end");
        }
        assert_eq!(record.outcome().is_some(), record.encounter().is_some());
    }
    assert_eq!(seen.len(), 25, "the seeds miss a kind of event: {seen:?}");
}

/// The events alone lead from one board to the next.
fn check_events(before: &Board, after: &Board, events: &[Event]) {
    let mut players = before.players().to_vec();
    let (mut table, mut fallen, mut owed) = (before.table(), Vec::new(), Vec::new());
    for event in events {
        match *event {
            Event::Moved { seat, rock, .. }
            | Event::Power(PowerEvent::Teleported { seat, to: rock, .. }) => {
                players[seat.index()].rock = rock;
            }
            Event::Power(PowerEvent::Damaged {
                seat,
                by,
                amount,
                cause,
            }) => {
                assert!(by.is_none_or(|by| !before.are_allies(by, seat)));
                assert!(cause != Cause::Clash || owed.contains(&(by, seat)));
                let health = &mut players[seat.index()].health;
                *health = health.saturating_sub(amount);
            }
            Event::Power(PowerEvent::Healed { seat, amount, .. }) => {
                assert!(players[seat.index()].is_alive());
                players[seat.index()].health += amount;
            }
            Event::HealthChanged { seat, health } => {
                assert_eq!(players[seat.index()].health, health)
            }
            Event::Power(PowerEvent::CardValueChanged { seat, to, .. }) => {
                table[seat.index()] = Card::new(table[seat.index()].unwrap().element(), to);
            }
            Event::RoundResolved { ref clashes } => {
                let mut expected = referee::clashes(&table);
                expected.retain(|clash| !before.are_allies(clash.a, clash.b));
                assert_eq!(*clashes, expected);
                for clash in clashes {
                    assert!(before.living().contains(clash.a) && before.living().contains(clash.b));
                    owed.push((
                        clash.winner,
                        if clash.winner == Some(clash.a) {
                            clash.b
                        } else {
                            clash.a
                        },
                    ));
                }
            }
            Event::Eliminated { seat } => fallen.push(seat),
            Event::Party(PartyEvent::Switched { seat, to, .. }) => {
                let roster = before.powers().unwrap().party(seat).unwrap().roster;
                players[seat.index()].health = roster[usize::from(to)].health.get() as u8;
                assert!(players[seat.index()].is_alive());
            }
            Event::Party(PartyEvent::Left { seat, .. }) => {
                players[seat.index()].health = 0;
                fallen.push(seat);
            }
            _ => {}
        }
    }
    for (told, real) in players.iter().zip(after.players()) {
        assert_eq!((told.health, told.rock), (real.health, real.rock));
    }
    fallen.sort();
    assert!(before.living().without(after.living()).iter().eq(fallen));
}

/// No beast is over its health, the bench is left alone, and a seat is out only with its last beast.
fn check_rosters(before: &Board, after: &Board, events: &[Event]) {
    let scene = after.powers().unwrap();
    for &seat in after.seats() {
        let player = after.player(seat);
        assert!(player.health <= scene.max_health(seat));
        let (Some(old), Some(new)) = (before.powers().unwrap().party(seat), scene.party(seat))
        else {
            assert_eq!(
                after.rules().health.get(),
                u16::from(scene.max_health(seat))
            );
            continue;
        };
        let total: u16 = new.roster.iter().map(|member| member.health.get()).sum();
        let counted = u16::from(player.health + player.reserve);
        assert_eq!(counted, if new.exit.is_some() { 0 } else { total });
        assert_eq!(player.is_alive(), counted > 0);
        assert_eq!(
            scene.beast(seat).species,
            Some(&*new.roster[new.active_beast].species)
        );
        for (place, (was, is)) in old.roster.iter().zip(&new.roster).enumerate() {
            let steps_in = |event: &Event| matches!(*event, Event::Party(PartyEvent::Switched { seat: who, to, .. }) if who == seat && usize::from(to) == place);
            assert!(was == is || place == old.active_beast || events.iter().any(steps_in));
        }
    }
}

fn check_turns(game: &Match) {
    let board = game.board();
    let living = board.living();
    let has_rivals = living
        .iter()
        .any(|a| living.iter().any(|b| !board.are_allies(a, b)));
    let is_waiting = |seat| living.contains(seat) && !board.player(seat).has_acted;
    match board.step() {
        Step::Over if has_rivals => assert_eq!(board.round(), board.rules().round_limit.get()),
        Step::Over => assert!(living.without(board.winners()).is_empty()),
        Step::NewRound => assert!(has_rivals),
        step => {
            let order = board
                .turn_order()
                .iter()
                .cycle()
                .skip_while(|&&seat| seat != board.leader());
            let next = order
                .take(Seat::MAX_COUNT)
                .copied()
                .find(|&seat| is_waiting(seat));
            assert_eq!((board.next_to_act(), has_rivals), (next, true));
            if let (Step::Card | Step::SitOut, Some(seat)) = (step, next) {
                let playable = game
                    .view(seat)
                    .hand
                    .playable_on(board.player(seat).rock.element());
                assert_eq!(step == Step::SitOut, playable.is_empty());
            }
        }
    }
    assert_eq!(
        board.roll().is_some(),
        matches!(board.step(), Step::Rock | Step::Card | Step::SitOut)
    );
}

fn check_beasts(board: &Board) {
    let scene = board.powers().unwrap();
    for &seat in board.seats() {
        let beast = scene.beast(seat);
        let ability = beast.ability.unwrap();
        assert!(beast.focus <= beast.max_focus && ability.charges <= ability.max_charges);
        assert!(
            ability
                .countdown
                .is_none_or(|countdown| countdown.left <= countdown.length)
        );
        let families = beast
            .statuses
            .iter()
            .map(|held| scene.definitions().statuses[usize::from(held.index)].family);
        assert!(families.filter(|&family| family == Family::Major).count() <= 1);
        assert!(
            board.step() == Step::Over || beast.statuses.iter().all(|held| held.rounds != Some(0))
        );
        let aims = Seat::ALL
            .map(Aim::Seat)
            .into_iter()
            .chain(Rock::all().map(Aim::Rock))
            .chain([Aim::None]);
        for usable in scene.usables(seat) {
            let accepted = aims
                .clone()
                .filter(|&aim| scene.check_use(seat, usable, aim).is_ok());
            assert!(
                accepted.eq(scene
                    .offer(seat, usable)
                    .into_iter()
                    .flat_map(|offer| offer.aims()))
            );
        }
    }
}

/// With other hands in the other seats, the same things are reported.
fn check_secrets(before: &Match, action: Action, events: &[Event]) {
    let is_random = |event: &Event| {
        matches!(
            event,
            Event::DiceRolled { .. }
                | Event::Party(PartyEvent::FleeTried { .. } | PartyEvent::CharmChecked { .. })
                | Event::Power(PowerEvent::Rerolled { .. } | PowerEvent::Teleported { .. })
        )
    };
    let view = before.view(before.board().active_seat().unwrap_or(Seat::ALL[0]));
    let mut told = Vec::new();
    view.imagine(0, |_, _| Card::ALL[0])
        .apply(action, &mut told)
        .unwrap();
    assert!(
        told == events || events.iter().chain(&told).any(is_random),
        "{action}"
    );
}

//! A match, and what each action does to it.
//!
//! In a turn a player rolls the die, moves exactly that far in either direction, and plays a card
//! of that rock's element, or sits out if they hold none. When every living player has had a
//! turn the referee deals the damage, all at once. The match ends when fewer than two sides
//! are left, or after the round limit.

use arrayvec::ArrayVec;

use crate::powers::{InPlay, Powers};
use crate::sides::Sides;
use crate::turn_order::TurnOrder;
use crate::{
    Action, Board, Chance, Event, EventSink, Hand, Luck, Player, Refusal, Rock, Rules, Seat, Slot,
    Step, View,
};

/// How many cards of the deal come from one draw of the random stream.
const CARDS_PER_DRAW: usize = Hand::MAX_SIZE / 2;

/// The whole state of a match. Cloning it is a small copy, and with powers one allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) board: Board,
    pub(crate) hands: [Hand; Seat::MAX_COUNT],
    pub(crate) chance: Chance,
    /// One draw serves a whole turn: first the roll, then the new card.
    pub(crate) luck: Luck,
}

impl Match {
    /// Shuffles the turn order, places `seats` players and deals their hands.
    #[inline]
    pub fn new(rules: Rules, seats: usize, seed: u64) -> Result<Self, Refusal> {
        Seat::check_count(seats)?;
        let mut chance = Chance::new(seed);
        let order = TurnOrder::shuffled(seats, &mut chance);
        let mut players = [Player::default(); Seat::MAX_COUNT];
        for (place, seat) in order.seats().iter().enumerate() {
            players[seat.index()].health = rules.health.get() as u8;
            players[seat.index()].rock = Rock::start(place, seats);
        }
        let board = Board {
            rules,
            players,
            order,
            step: Step::NewRound,
            round: 0,
            roll: 0,
            action_count: 0,
            sides: Sides::NONE,
            powers: None,
        };
        let mut game = Self::without_hands(board, chance);
        for hand in &mut game.hands[..seats] {
            let mut draws = [game.chance.luck(), game.chance.luck()];
            let card = |slot: Slot| draws[slot.index() / CARDS_PER_DRAW].card();
            hand.deal(rules.hand_size.get().into(), card);
        }
        Ok(game)
    }

    /// Puts each seat of a new match on a side, from 0 to 3, or with `None` on its own.
    pub fn with_sides(mut self, sides: &[Option<u8>]) -> Result<Self, Refusal> {
        self.check_set_up(sides.len())?;
        self.board.sides = Sides::new(sides)?;
        Ok(self)
    }

    /// Gives a new match powers, and each seat the species with that id. `""` has no ability.
    pub fn with_powers(mut self, powers: &Powers, species: &[&str]) -> Result<Self, Refusal> {
        self.check_set_up(species.len())?;
        self.board.powers = Some(InPlay::new(powers, species, &self.board)?);
        Ok(self)
    }

    fn check_set_up(&self, given: usize) -> Result<(), Refusal> {
        match self.board.seats().len() {
            _ if self.board.action_count > 0 => Err(Refusal::AlreadyBegun),
            seats if seats != given => Err(Refusal::WrongSeatCount { given, seats }),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn without_hands(board: Board, chance: Chance) -> Self {
        Self {
            board,
            hands: [Hand::EMPTY; Seat::MAX_COUNT],
            chance,
            luck: Luck::default(),
        }
    }

    /// What everyone can see: a spectator's view.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// What `seat` can see.
    #[inline]
    pub const fn view(&self, seat: Seat) -> View<'_> {
        View {
            board: &self.board,
            seat,
            hand: &self.hands[seat.index()],
        }
    }

    /// The actions that take the match on from here; none once it is over. Abilities and items
    /// do not, and are listed by [`Scene::uses`](crate::powers::Scene::uses).
    pub fn legal_actions(&self) -> ArrayVec<Action, { Hand::MAX_SIZE }> {
        let rocks = self.board.reachable_rocks().into_iter().flatten();
        let slots = self.view(self.board.order.current()).playable().iter();
        let forced = self.board.step.forced_action().into_iter();
        forced
            .chain(rocks.map(Action::Move))
            .chain(slots.map(Action::Play))
            .collect()
    }

    /// Applies `action` and reports what happened, or refuses it and changes nothing.
    // Inlined so that a caller who names the action pays for no dispatch.
    #[inline(always)]
    pub fn apply(&mut self, action: Action, events: &mut impl EventSink) -> Result<(), Refusal> {
        if self.board.powers.is_some() {
            return self.apply_with_powers(action, events);
        }
        self.apply_without_powers(action, events)
    }

    /// [`Match::apply`] for a loop that has made sure, once, that the match has no powers.
    /// In one that has, it would leave them out.
    #[doc(hidden)]
    #[inline(always)]
    pub fn apply_without_powers(
        &mut self,
        action: Action,
        events: &mut impl EventSink,
    ) -> Result<(), Refusal> {
        match action {
            Action::BeginRound => self.begin_round(events),
            Action::BeginTurn => self.begin_turn(events),
            Action::Roll => self.roll(events),
            Action::Move(rock) => self.move_to(rock, events),
            Action::Play(slot) => self.play(slot, events),
            Action::SitOut => self.sit_out(events),
            Action::Resolve => self.resolve(events),
            Action::AdjustHealth(seat, amount) => self.adjust_health(seat, amount, events),
            Action::Use(..) | Action::Effect(..) => Err(Refusal::NoPowers),
            Action::Switch(_) | Action::Flee | Action::Befriend(..) => Err(Refusal::NoPowers),
        }?;
        self.board.action_count += 1;
        Ok(())
    }

    /// Rolls a die that lands on entry `face` of [`Chance::ROLLS`], counting round and round.
    /// It lets a search try every roll in an imagined match, and is no action: no save holds it.
    #[inline]
    pub fn imagine_roll(
        &mut self,
        face: usize,
        events: &mut impl EventSink,
    ) -> Result<(), Refusal> {
        self.apply_without_powers(Action::Roll, &mut ())?;
        self.board.roll = Chance::ROLLS[face % Chance::ROLLS.len()];
        self.follow(Action::Roll, self.board.order.current(), events);
        Ok(())
    }

    /// Refuses unless the match is waiting for `tried`.
    #[inline(always)]
    pub fn expect(&self, tried: Step) -> Result<(), Refusal> {
        match self.board.step {
            due if due == tried => Ok(()),
            due => Err(out_of_step(tried, due)),
        }
    }

    #[inline(always)]
    fn begin_round(&mut self, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.expect(Step::NewRound)?;
        let board = &mut self.board;
        board.order = board.next_round_order();
        board.round += 1;
        for player in &mut board.players {
            player.card = None;
            player.has_acted = false;
            player.last_round += u16::from(player.is_alive());
        }
        board.step = Step::NewTurn;
        events.report(|| Event::RoundStarted { round: board.round });
        Ok(())
    }

    #[inline(always)]
    fn begin_turn(&mut self, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.expect(Step::NewTurn)?;
        let seat = self.board.order.current();
        self.board.step = Step::Roll;
        events.report(|| Event::TurnStarted { seat });
        Ok(())
    }

    #[inline(always)]
    fn roll(&mut self, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.expect(Step::Roll)?;
        let seat = self.board.order.current();
        self.luck = self.chance.luck();
        let value = self.luck.roll();
        self.board.roll = value;
        self.board.step = Step::Rock;
        events.report(|| Event::DiceRolled { seat, value });
        Ok(())
    }

    #[inline(always)]
    fn move_to(&mut self, rock: Rock, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.expect(Step::Rock)?;
        let board = &mut self.board;
        let seat = board.order.current();
        let reach = board.reach();
        if !rock.is_one_of(reach) {
            return Err(Refusal::UnreachableRock { rock, reach });
        }
        board.players[seat.index()].rock = rock;
        self.await_card(seat);
        events.report(|| {
            let steps = self.board.roll as i8 * if rock == reach[0] { 1 } else { -1 };
            Event::Moved { seat, rock, steps }
        });
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn await_card(&mut self, seat: Seat) {
        let rock = self.board.player(seat).rock;
        let playable = self.hands[seat.index()].playable_on(rock.element());
        self.board.step = if playable.is_empty() {
            Step::SitOut
        } else {
            Step::Card
        };
    }

    #[inline(always)]
    fn play(&mut self, slot: Slot, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.expect(Step::Card)?;
        let seat = self.board.order.current();
        let rock = self.board.player(seat).rock.element();
        let hand = &mut self.hands[seat.index()];
        if !hand.playable_on(rock).contains(slot) {
            let card = hand[Slot::new(slot.index() as i64, hand.cards().len())?];
            return Err(Refusal::WrongElement { card, rock });
        }
        let card = hand.replace(slot, self.luck.card());
        self.board.players[seat.index()].card = Some(card);
        self.end_turn(seat);
        events.report(|| Event::CardPlayed { seat, card, slot });
        Ok(())
    }

    #[inline(always)]
    fn sit_out(&mut self, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.expect(Step::SitOut)?;
        let seat = self.board.order.current();
        let rock = self.board.player(seat).rock.element();
        self.hands[seat.index()].sit_out(&self.board.rules, || self.luck.card_of(rock));
        self.end_turn(seat);
        events.report(|| Event::SatOut { seat });
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn end_turn(&mut self, seat: Seat) {
        self.board.players[seat.index()].has_acted = true;
        self.board.order.end_turn();
        self.await_next_turn();
    }

    #[inline(always)]
    pub(crate) fn await_next_turn(&mut self) {
        let board = &mut self.board;
        board.roll = 0;
        board.step = if board.order.has_turns_left() {
            Step::NewTurn
        } else {
            Step::Referee
        };
    }

    #[inline(always)]
    fn resolve(&mut self, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.expect(Step::Referee)?;
        let table = self.board.table();
        events.report(|| Event::RoundResolved {
            clashes: self.board.clashes(&table),
        });
        for (seat, damage) in Seat::ALL.into_iter().zip(self.board.damage_taken(&table)) {
            let health = self.board.player(seat).health.saturating_sub(damage);
            self.set_health(seat, health, events);
        }
        let board = &mut self.board;
        for (seat, player) in Seat::ALL.into_iter().zip(&board.players) {
            if !player.is_alive() && player.last_round == board.round {
                events.report(|| Event::Eliminated { seat });
            }
        }
        self.close_round();
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn close_round(&mut self) {
        let board = &mut self.board;
        board.step = if board.has_rivals() && board.round < board.rules.round_limit.get() {
            Step::NewRound
        } else {
            Step::Over
        };
    }

    fn adjust_health(
        &mut self,
        seat: Seat,
        amount: i8,
        events: &mut impl EventSink,
    ) -> Result<(), Refusal> {
        match self.board.step {
            Step::NewRound | Step::Referee => {}
            Step::Over => return Err(Refusal::MatchOver),
            _ => return Err(Refusal::NotBetweenRounds),
        }
        self.board.check_alive(seat)?;
        let (player, full) = (self.board.player(seat), self.board.full_health(seat));
        let health = player.health.saturating_add_signed(amount).clamp(1, full);
        self.set_health(seat, health, events);
        Ok(())
    }

    /// Every change of health passes through here.
    #[inline(always)]
    pub(crate) fn set_health(&mut self, seat: Seat, health: u8, events: &mut impl EventSink) {
        let before = std::mem::replace(&mut self.board.players[seat.index()].health, health);
        if health != before {
            events.report(|| Event::HealthChanged { seat, health });
        }
    }
}

#[cold]
fn out_of_step(tried: Step, due: Step) -> Refusal {
    match due {
        Step::Over => Refusal::MatchOver,
        _ if tried.is_in_turn() && !due.is_in_turn() => Refusal::NotYourTurn { tried, due },
        _ => Refusal::WrongStep { tried, due },
    }
}

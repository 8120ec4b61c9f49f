//! The rules, as a step from one position to the next.

use super::setup::{MOST_RACERS, Seat, Setup};
use crate::{
    game::Outcome,
    pig::{Face, IllegalMove, Move},
};

/// All that a decision in a race of two depends on, as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standoff {
    /// The points that the side to move has yet to hold.
    pub(crate) needed: u32,
    pub(crate) rival_needs: u32,
    pub(crate) turn_total: u32,
}

impl Standoff {
    /// Whether a side holds here that aims for a turn total of `hold_at`, or the goal if that is nearer.
    pub(crate) fn has_reached(self, hold_at: u32) -> bool {
        self.turn_total >= hold_at.min(self.needed)
    }
}

/// Where a race stands between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    setup: Setup,
    turn: u32,
    round: u32,
    to_move: Seat,
    /// These two are indexed by [`Seat`].
    scores: [u32; MOST_RACERS],
    has_left: [bool; MOST_RACERS],
    turn_total: u32,
    winner: Option<Seat>,
    is_over: bool,
}

impl Position {
    pub(crate) fn start(setup: Setup) -> Self {
        Self {
            setup,
            turn: 1,
            round: 1,
            to_move: setup.opener(),
            scores: [0; MOST_RACERS],
            has_left: [false; MOST_RACERS],
            turn_total: 0,
            winner: None,
            is_over: false,
        }
    }

    /// The position after `played`.
    pub(crate) fn play(mut self, played: Move) -> Result<Self, IllegalMove> {
        if self.is_over {
            return Err(IllegalMove::GameOver);
        }
        match played {
            Move::Roll(Face::ONE) => self.end_turn(0),
            Move::Roll(face) => self.turn_total = self.turn_total.saturating_add(face.pips()),
            Move::Hold if self.turn_total == 0 => return Err(IllegalMove::NothingToHold),
            Move::Hold => self.end_turn(self.turn_total),
            Move::GiveUp => self.give_up(),
        }
        Ok(self)
    }

    /// Adds `held_points` to the score, and then ends the race or passes the die.
    fn end_turn(&mut self, held_points: u32) {
        let seat = self.to_move;
        self.scores[seat.index()] = self.score(seat).saturating_add(held_points);
        self.turn_total = 0;
        if self.needed(seat) == 0 {
            self.winner = Some(seat);
            self.is_over = true;
        } else {
            self.turn += 1;
            self.pass_the_die();
        }
    }

    fn pass_the_die(&mut self) {
        loop {
            self.to_move = self.setup.seat_after(self.to_move);
            if self.to_move == self.setup.opener() {
                self.round += 1;
            }
            if !self.has_left(self.to_move) {
                return;
            }
        }
    }

    /// The race goes on if it can. Otherwise a racer who is left alone has won it.
    fn give_up(&mut self) {
        let seat = self.maker_of(Move::GiveUp);
        let goes_on = self.may_leave(seat);
        self.has_left[seat.index()] = true;
        if goes_on {
            self.end_turn(0);
            return;
        }
        self.turn_total = 0;
        self.is_over = true;
        if self.still_racing().count() == 1 {
            self.winner = self.still_racing().next();
        }
    }

    /// The position without `seat`, who has no points at risk. `None` if they may not leave.
    pub(super) fn without(mut self, seat: Seat) -> Option<Self> {
        let is_mid_turn = seat == self.to_move && self.turn_total > 0;
        if !self.may_leave(seat) || is_mid_turn {
            return None;
        }
        self.has_left[seat.index()] = true;
        if seat == self.to_move {
            self.pass_the_die();
        }
        Some(self)
    }

    /// The same position, with the person in `viewer` as the player.
    pub(super) fn seen_from(mut self, viewer: Seat) -> Self {
        let setup = self.setup;
        self.to_move = setup.seat_seen_from(viewer, self.to_move);
        self.winner = self
            .winner
            .map(|winner| setup.seat_seen_from(viewer, winner));
        self.scores[..setup.racers()].rotate_left(viewer.index());
        self.has_left[..setup.racers()].rotate_left(viewer.index());
        self.setup = setup.seen_from(viewer);
        self
    }

    /// A person may leave while two racers would remain, one of them a person.
    pub(crate) fn may_leave(self, seat: Seat) -> bool {
        let is_person = |seat| !self.setup.is_computer(seat);
        let others = || self.still_racing().filter(|&other| other != seat);
        let is_racing = !self.is_over && self.still_racing().any(|racer| racer == seat);
        is_racing && is_person(seat) && others().count() >= 2 && others().any(is_person)
    }

    /// The racer whose move `played` would be. The computer never gives up, but a player who has
    /// only computers to race may do so during their turns.
    pub(crate) fn maker_of(self, played: Move) -> Seat {
        if played == Move::GiveUp && !self.setup.is_between_people() {
            return Seat::PLAYER;
        }
        self.to_move
    }

    pub(crate) fn setup(self) -> Setup {
        self.setup
    }

    /// The turn in play, counted from 1 over all racers. Once the race is over, its last turn.
    pub(crate) fn turn(self) -> u32 {
        self.turn
    }

    /// A round is one turn for each racer. The first is number 1.
    pub(crate) fn round(self) -> u32 {
        self.round
    }

    /// The racer whose turn it is, or was when the race ended.
    pub(crate) fn to_move(self) -> Seat {
        self.to_move
    }

    pub(crate) fn computer_to_move(self) -> bool {
        !self.is_over && self.setup.is_computer(self.to_move)
    }

    pub(crate) fn has_left(self, seat: Seat) -> bool {
        self.has_left[seat.index()]
    }

    fn still_racing(self) -> impl Iterator<Item = Seat> {
        self.setup.seats().filter(move |&seat| !self.has_left(seat))
    }

    pub(crate) fn score(self, seat: Seat) -> u32 {
        self.scores[seat.index()]
    }

    /// The points that `seat` has yet to hold.
    pub(crate) fn needed(self, seat: Seat) -> u32 {
        self.setup.goal.points().saturating_sub(self.score(seat))
    }

    /// The points rolled in this turn, which a 1 would lose.
    pub(crate) fn turn_total(self) -> u32 {
        self.turn_total
    }

    /// Among more than two racers, the rival is the one in the next seat.
    pub(crate) fn standoff(self) -> Standoff {
        Standoff {
            needed: self.needed(self.to_move),
            rival_needs: self.needed(self.setup.seat_after(self.to_move)),
            turn_total: self.turn_total,
        }
    }

    pub(crate) fn is_over(self) -> bool {
        self.is_over
    }

    /// Nobody wins a race that the only person gives up against several computers.
    pub(crate) fn winner(self) -> Option<Seat> {
        self.winner
    }

    /// Whether the race has been won, and not by the computer.
    pub(crate) fn person_won(self) -> bool {
        self.winner
            .is_some_and(|winner| !self.setup.is_computer(winner))
    }

    /// How the race has ended for the player, if it has.
    pub(crate) fn outcome(self) -> Option<Outcome> {
        if self.winner == Some(Seat::PLAYER) {
            return Some(Outcome::Won);
        }
        self.is_over.then_some(Outcome::Lost)
    }

    pub(crate) fn can_hold(self) -> bool {
        self.play(Move::Hold).is_ok()
    }

    /// Whether the racer to move would win by holding now.
    pub(crate) fn holding_wins(self) -> bool {
        self.play(Move::Hold).is_ok_and(Self::is_over)
    }
}

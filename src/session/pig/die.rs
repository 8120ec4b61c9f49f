//! The one die of the Pig tab.
//!
//! A roll is made and saved at once, and only shown when its die lands. Until then the tab shows the
//! game from before the roll.

use crate::{
    pig::{Face, Move},
    records::{Game, GameId},
    session::{
        context::SessionContext,
        event::{Event, PigMove},
        table::{Table, TableGame},
    },
    store::SaveNumber,
};

pub(crate) const TUMBLE_SECONDS: f64 = 0.34;
/// Roll and Hold rest this long when the die passes from one person to another, so that a late press
/// does not roll for the next.
const REST_SECONDS: f64 = 0.5;

/// A game that is played with the die.
pub(crate) trait DieGame: TableGame<Move = Move> {
    /// What the window is told of the move that has led here from `before`.
    fn tell(&self, before: &Self, played: Move) -> PigMove;
}

/// How far the store has come with saving.
#[derive(Clone, Copy)]
pub(in crate::session) struct SaveProgress {
    /// The save that holds the session as it is now.
    pub(in crate::session) sent: SaveNumber,
    /// The last save that the store has tried to write.
    pub(in crate::session) tried: SaveNumber,
}

#[derive(Default)]
pub(super) struct Die {
    in_the_air: Option<Throw>,
    /// When Roll and Hold work again, while they rest.
    rests_until: Option<f64>,
}

/// A roll that has been made but not yet shown.
struct Throw {
    game: GameId,
    game_before: Game,
    roll: PigMove,
    lands_at: f64,
    /// The die does not land before this save has been tried, so quitting buys no second roll.
    save: Option<SaveNumber>,
}

impl Die {
    pub(super) fn is_in_the_air(&self) -> bool {
        self.in_the_air.is_some()
    }

    pub(super) fn is_resting(&self) -> bool {
        self.rests_until.is_some()
    }

    /// The game to show while the die is in the air.
    pub(super) fn game_before(&self) -> Option<&Game> {
        self.in_the_air.as_ref().map(|throw| &throw.game_before)
    }

    /// When the die lands, or else when its rest ends.
    pub(super) fn deadline(&self) -> Option<f64> {
        let lands_at = self.in_the_air.as_ref().map(|throw| throw.lands_at);
        lands_at.or(self.rests_until)
    }

    /// Rolls `face`, and lets the die tumble.
    pub(super) fn throw<G: DieGame>(
        &mut self,
        face: Face,
        table: &mut Table<G>,
        context: &mut SessionContext,
    ) {
        let seconds = if context.animates() {
            TUMBLE_SECONDS
        } else {
            0.0
        };
        if self.roll(face, context.now + seconds, table, context) {
            context.events.push(Event::DieThrown);
        }
    }

    /// Rolls the `face` that the player's own die shows.
    pub(super) fn enter<G: DieGame>(
        &mut self,
        face: Face,
        table: &mut Table<G>,
        context: &mut SessionContext,
    ) {
        if self.roll(face, context.now, table, context) {
            context.events.push(Event::FaceEntered);
        }
    }

    /// Returns whether the rules allow the roll.
    fn roll<G: DieGame>(
        &mut self,
        face: Face,
        lands_at: f64,
        table: &mut Table<G>,
        context: &mut SessionContext,
    ) -> bool {
        let before = table.game().clone();
        if table.play(Move::Roll(face), context).is_err() {
            return false;
        }
        self.in_the_air = Some(Throw {
            game: table.id(),
            roll: table.game().tell(&before, Move::Roll(face)),
            game_before: before.into(),
            lands_at,
            save: None,
        });
        true
    }

    /// Makes a move that has no tumble, and shows it.
    pub(super) fn play_at_once<G: DieGame>(
        &mut self,
        played: Move,
        table: &mut Table<G>,
        context: &mut SessionContext,
    ) {
        let before = table.game().clone();
        if table.play(played, context).is_ok() {
            self.show(table.game().tell(&before, played), context);
        }
    }

    /// Ends the tumble now, so that a quick player is never held up.
    pub(super) fn hurry(&mut self, now: f64) {
        if let Some(throw) = &mut self.in_the_air {
            throw.lands_at = now;
        }
    }

    /// Lands the die, if its time is up and its roll has been saved. Returns the roll.
    pub(super) fn land(
        &mut self,
        saves: SaveProgress,
        context: &mut SessionContext,
    ) -> Option<PigMove> {
        let throw = self.in_the_air.as_mut()?;
        let save = *throw.save.get_or_insert(saves.sent);
        if saves.tried < save || context.now < throw.lands_at {
            return None;
        }
        let roll = self.in_the_air.take()?.roll;
        self.show(roll, context);
        Some(roll)
    }

    fn show(&mut self, pig_move: PigMove, context: &mut SessionContext) {
        if pig_move.passes_the_die_between_people() {
            self.rests_until = Some(context.now + REST_SECONDS);
        }
        context.events.push(Event::PigMoved(pig_move));
    }

    /// Ends a rest that is over, and forgets a throw whose game has left the table.
    pub(super) fn refresh(&mut self, shown: GameId, now: f64) {
        self.rests_until.take_if(|until| *until <= now);
        self.in_the_air.take_if(|throw| throw.game != shown);
    }
}

//! What the parts of the duel's screen read, gathered once a frame.

use crate::{
    pig::Turn,
    race::{Game, Position, Seat},
    records::Results,
    session::{DuelHint, ShownRace},
    text::duel::Names,
    ui::{screens::pig::points::Points, view_context::ViewContext},
};

pub(super) struct RaceView<'a> {
    pub(super) view: &'a ViewContext<'a>,
    pub(super) table: ShownRace<'a>,
    pub(super) game: &'a Game,
    pub(super) position: Position,
    pub(super) names: Names,
    pub(super) hint: Option<DuelHint>,
    /// The latest turn in which a move has been made, and whose it is.
    pub(super) latest_turn: Option<(Seat, Turn<'a>)>,
}

impl<'a> RaceView<'a> {
    pub(super) fn new(view: &'a ViewContext<'a>, table: ShownRace<'a>) -> Self {
        let game = table.game();
        Self {
            view,
            table,
            game,
            position: game.position(),
            names: Names::of(table.line_up(), view.household),
            hint: table.hint(view.session.settings()),
            latest_turn: game.turns().last(),
        }
    }

    pub(super) fn points(&self, side: Seat) -> Points<'a> {
        let own_turn = self.latest_turn.filter(|(owner, _)| *owner == side);
        Points {
            score: self.position.score(side),
            latest_turn: own_turn.map(|(_, turn)| turn),
            cues: self.view.cues,
        }
    }

    /// The player's results against this opponent. `None` while the history is being read.
    pub(super) fn record(&self) -> Option<Results> {
        let opponents = self.table.line_up().opponents();
        let against = self.view.session.stats()?.races().against(&opponents);
        Some(against.map(|stats| stats.tally.results).unwrap_or_default())
    }
}

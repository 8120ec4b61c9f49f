//! What the parts of the race's screen read, gathered once a frame.

use crate::{
    pig::Turn,
    race::{Game, Position, Seat},
    session::{DuelHint, ShownRace},
    text::{self, race::Names},
    ui::{screens::pig::points::Points, view_context::ViewContext, widgets::PlayerBadge},
};

pub(super) struct RaceView<'a> {
    pub(super) view: &'a ViewContext<'a>,
    pub(super) table: ShownRace<'a>,
    pub(super) game: &'a Game,
    pub(super) position: Position,
    pub(super) names: Names,
    pub(super) hint: Option<DuelHint>,
    /// The turns in which a move has been made, and whose they are.
    pub(super) turns: Vec<(Seat, Turn<'a>)>,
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
            turns: game.turns().collect(),
        }
    }

    pub(super) fn latest_turn(&self) -> Option<(Seat, Turn<'a>)> {
        self.turns.last().copied()
    }

    /// Only a race of two has hints, a chart and a review.
    pub(super) fn is_of_two(&self) -> bool {
        self.game.setup().rival().is_some()
    }

    pub(super) fn badge(&self, seat: Seat) -> PlayerBadge {
        PlayerBadge::of_racer(seat, self.table.line_up(), self.view.household)
    }

    pub(super) fn points(&self, seat: Seat) -> Points<'a> {
        let own_turn = self.latest_turn().filter(|(owner, _)| *owner == seat);
        Points {
            score: self.position.score(seat),
            latest_turn: own_turn.map(|(_, turn)| turn),
            cues: self.view.cues,
        }
    }

    /// Who has won this line-up's races today, if anyone has.
    pub(super) fn tally(&self) -> Option<String> {
        text::race::tally(self.table.line_up(), &self.names, self.view.session)
    }
}

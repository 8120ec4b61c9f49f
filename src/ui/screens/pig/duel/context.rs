//! What the parts of the duel's screen read, gathered once a frame.

use crate::{
    duel::{Game, Position, Side},
    pig::Turn,
    records::{Results, Stats},
    session::{DuelHint, ShownDuel},
    text::duel::Names,
    ui::{screens::pig::points::Points, view_context::ViewContext},
};

pub(super) struct DuelView<'a> {
    pub(super) view: &'a ViewContext<'a>,
    pub(super) table: ShownDuel<'a>,
    pub(super) game: &'a Game,
    pub(super) position: Position,
    pub(super) names: Names,
    pub(super) hint: Option<DuelHint>,
    /// The latest turn in which a move has been made, and whose it is.
    pub(super) latest_turn: Option<(Side, Turn<'a>)>,
}

impl<'a> DuelView<'a> {
    pub(super) fn new(view: &'a ViewContext<'a>, table: ShownDuel<'a>) -> Self {
        let game = table.game();
        Self {
            view,
            table,
            game,
            position: game.position(),
            names: Names::of(game.setup(), view.household, table.friend()),
            hint: table.hint(view.session.settings()),
            latest_turn: game.turns().last(),
        }
    }

    pub(super) fn points(&self, side: Side) -> Points<'a> {
        let own_turn = self.latest_turn.filter(|(owner, _)| *owner == side);
        Points {
            score: self.position.score(side),
            latest_turn: own_turn.map(|(_, turn)| turn),
            cues: self.view.cues,
        }
    }

    /// The player's results against this opponent. `None` while the history is being read.
    pub(super) fn record(&self) -> Option<Results> {
        let opponent = self.game.setup().opponent;
        let against = self.view.session.stats()?.duels().against(opponent);
        let all = against.map(|stats| stats.tally.results).unwrap_or_default();
        let household = self.view.household;
        household.score_on_table(opponent, self.table.friend(), all, Stats::duel_rivalries)
    }
}

//! What a kind of game has to supply to be played at a table.

use crate::{
    game::Opponent,
    player::PlayerId,
    records::{Game, Live, Playable},
    session::{context::SessionContext, question::Stake},
    settings::Settings,
};

pub(crate) trait TableGame: Playable + Clone + Into<Game> {
    type Move;
    type IllegalMove;

    /// The game that follows `previous`, or the very first.
    fn deal(previous: Option<&Live<Self>>, context: &mut SessionContext) -> Live<Self>;

    /// Brings a game that has not been begun in line with the settings.
    fn follow_the_settings(live: &mut Live<Self>, context: &mut SessionContext);

    /// Whether the settings could have dealt this game.
    fn fits(&self, settings: Settings) -> bool;

    /// The switch for this game's hints.
    fn hints_setting(settings: &mut Settings) -> &mut bool;

    fn opponent(&self) -> Option<Opponent>;

    /// Whether no person has ended a turn yet.
    fn is_in_first_turn(&self) -> bool;

    fn make_move(&mut self, played: Self::Move) -> Result<(), Self::IllegalMove>;

    fn concede(&mut self) -> Result<(), Self::IllegalMove>;

    /// What conceding costs, if the game counts.
    fn stake(&self) -> Stake {
        Stake::Loss
    }
}

impl<G: TableGame> Live<G> {
    pub(in crate::session) fn is_against(
        &self,
        opponent: Opponent,
        friend: Option<&PlayerId>,
    ) -> bool {
        self.game.opponent() == Some(opponent) && self.friend.as_ref() == friend
    }
}

//! What a kind of game has to supply to be played at a table.

use crate::{
    records::{Game, Live, Playable},
    session::context::SessionContext,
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
    fn fits(live: &Live<Self>, context: &SessionContext) -> bool;

    /// The switch for this game's hints.
    fn hints_setting(settings: &mut Settings) -> &mut bool;

    /// Whether this game can have its hints turned on now.
    fn offers_hints(live: &Live<Self>) -> bool;

    /// Whether no person has ended a turn yet.
    fn is_in_first_turn(&self) -> bool;

    fn make_move(&mut self, played: Self::Move) -> Result<(), Self::IllegalMove>;

    fn concede(&mut self) -> Result<(), Self::IllegalMove>;
}

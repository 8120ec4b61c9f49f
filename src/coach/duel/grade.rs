//! How well the player played a duel. The grades are those of the solitaire.

use crate::{
    coach::grade::Ungraded,
    race::{Game, Position, Seat, Setup, Solver, costly_moves},
};

/// What a cost is divided by. It is the same for both sides.
pub(super) fn cost_scale(setup: Setup, solver: &Solver) -> f64 {
    solver.value(Position::start(setup), Seat::PLAYER).spread()
}

/// The scaled cost of all the player's mistakes in a finished duel, or the reason why it gets no grade.
pub(crate) fn scaled_cost(game: &Game, solver: &Solver) -> Result<f64, Ungraded> {
    if !game.setup().is_duel() {
        return Err(Ungraded::BetweenFriends);
    }
    if game.gave_up() {
        return Err(Ungraded::GaveUp);
    }
    if game.turns_of(Seat::PLAYER).all(|turn| turn.points == 0) {
        return Err(Ungraded::NoDecision);
    }
    let costly = costly_moves(game, solver);
    let cost: f64 = costly.iter().map(|wrong| wrong.cost).sum();
    Ok(cost / cost_scale(game.setup(), solver))
}

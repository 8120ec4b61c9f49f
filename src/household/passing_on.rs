//! Seeing to it that a game between players reaches each of them.

use super::switching::Household;

impl Household {
    /// Sends a game on its way once its end has been saved, and tells the session what has arrived.
    pub(crate) fn pass_games_on(&mut self) {
        let newest = self.session.games_to_pass_on().last().map(|game| game.id);
        if newest.is_some() && newest != self.last_passed_on && self.session.has_tried_to_save() {
            self.send_the_courier();
            // If one folder cannot be written, the game reaches the others and never arrives.
            self.readings.get_mut().forget();
        }
        self.take_arrivals();
    }

    /// Passes on all that any player still has to, such as a game for a folder that could not be
    /// written before. With one player there is no courier.
    pub(crate) fn send_the_courier(&mut self) {
        // A transfer has the files to itself.
        if self.transfer.is_some() {
            return;
        }
        let is_saved = self.session.has_tried_to_save();
        let games = if is_saved {
            self.session.games_to_pass_on()
        } else {
            &[]
        };
        if games.is_empty() && !self.folders.roster().is_shared() {
            return;
        }
        self.last_passed_on = games.last().map(|game| game.id);
        let courier = self
            .courier
            .get_or_insert_with(crate::store::Courier::start);
        courier.go_round(&self.folders, &self.player, games, self.wake.clone());
    }

    /// Waits until every game has reached each player whose folder can be written.
    pub(super) fn finish_passing_on(&mut self) {
        if !self.session.games_to_pass_on().is_empty() {
            self.session.wait_for_save();
        }
        self.send_the_courier();
        if let Some(courier) = &self.courier {
            courier.flush();
        }
        self.take_arrivals();
    }

    fn take_arrivals(&mut self) {
        let Some(courier) = &self.courier else {
            return;
        };
        let arrived = courier.take_arrivals();
        if !arrived.is_empty() {
            self.session.note_arrivals(&arrived);
            self.readings.get_mut().forget();
        }
    }
}

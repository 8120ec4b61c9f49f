//! The ticks in "Who is racing?". Unlike the session's choice, they may be empty for a while.

use crate::{game::Opponent, player::PersonId, records::Opponents};

pub(crate) struct RacersForm {
    ticked: Opponents,
    /// A guest who is unticked keeps their box, so that nothing moves under the pointer.
    guest_boxes: Vec<bool>,
}

impl RacersForm {
    pub(crate) fn new(ticked: Opponents) -> Self {
        Self {
            guest_boxes: vec![true; ticked.guests()],
            ticked,
        }
    }

    pub(crate) fn ticked(&self) -> &Opponents {
        &self.ticked
    }

    /// Whether each guest's box is ticked.
    pub(crate) fn guest_boxes(&self) -> &[bool] {
        &self.guest_boxes
    }

    pub(crate) fn toggle_player(&mut self, id: &PersonId) {
        if self.ticked.players().contains(id) {
            self.ticked.remove_player(id);
        } else {
            self.ticked.add_player(id.clone());
        }
    }

    pub(crate) fn toggle_computer(&mut self, level: Opponent) {
        if self.ticked.computers().contains(&level) {
            self.ticked.remove(level);
        } else {
            self.ticked.add(level);
        }
        // Perfect sends the guests away.
        if self.ticked.guests() == 0 {
            self.guest_boxes.fill(false);
        }
    }

    pub(crate) fn toggle_guest(&mut self, index: usize) {
        if self.guest_boxes[index] {
            self.ticked.remove(Opponent::Friend);
            self.guest_boxes[index] = false;
        } else if !self.ticked.is_full() {
            self.ticked.add(Opponent::Friend);
            self.guest_boxes[index] = true;
        }
    }

    /// Ticks a guest's box that is empty, or else a new one.
    pub(crate) fn add_guest(&mut self) {
        let empty_box = self.guest_boxes.iter().position(|is_ticked| !is_ticked);
        let index = empty_box.unwrap_or(self.guest_boxes.len());
        if empty_box.is_none() {
            self.guest_boxes.push(false);
        }
        self.toggle_guest(index);
    }
}

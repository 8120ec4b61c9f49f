//! The session's side of Pig.

use rand::{RngExt, rngs::ChaCha8Rng};

use super::{Aid, Consent, Event, PigAction, Question, Session, accept_aid, ask_to_give_up, fresh_live};
use crate::{
    history::{self, Standing},
    outcome::Outcome,
    pig::{Dice, Game, Move, Seed},
    settings::{Motion, PigSettings},
    state::{PigTable, Tab},
    store::Ticket,
};

pub(crate) const TUMBLE_SECONDS: f64 = 0.34;

/// A roll that has been made but not yet shown.
pub(super) struct Tumble {
    before: Game,
    played: Move,
    pub(crate) lands_at: f64,
    /// The die does not land before this save is done, so quitting buys no second roll.
    ticket: Ticket,
}

fn fresh_dice(settings: PigSettings, rng: &mut ChaCha8Rng) -> Dice {
    if settings.own_die { Dice::Own } else { Dice::Seeded(Seed(rng.random())) }
}

pub(super) fn fresh_table(settings: PigSettings, rng: &mut ChaCha8Rng) -> PigTable {
    let game = Game::new(settings.rules, fresh_dice(settings, rng));
    PigTable::new(fresh_live(game, Standing::Counted, rng))
}

impl Session {
    /// The game as the player may see it: without the roll that is still in the air.
    pub(crate) fn pig_game(&self) -> &Game {
        self.tumble.as_ref().map_or(&self.pig.live.game, |tumble| &tumble.before)
    }

    pub(crate) fn die_is_in_the_air(&self) -> bool {
        self.tumble.is_some()
    }

    pub(crate) fn pig_is_practice(&self) -> bool {
        self.pig.live.is_practice()
    }

    /// A game that counts shows no hints, even if the settings file was edited in the middle of it.
    pub(crate) fn pig_hints(&self) -> bool {
        let wanted = if self.pig.detour { self.pig.detour_hints } else { self.settings.pig.hints };
        wanted && (self.pig_is_practice() || self.pig_game().outcome().is_some())
    }

    pub(crate) fn map_is_open(&self) -> bool {
        self.pig.map_open
    }

    pub(crate) fn has_parked_game(&self) -> bool {
        self.pig.parked.is_some()
    }

    /// Whether the game on the table has other rules or dice than the settings now ask for.
    pub(crate) fn pig_settings_wait(&self) -> bool {
        let (game, settings) = (&self.pig.live.game, self.settings.pig);
        game.rules() != settings.rules || (game.dice() == Dice::Own) != settings.own_die
    }

    pub(crate) fn pig_is_detour(&self) -> bool {
        self.pig.detour
    }

    /// Whether the game on the table holds the record for the fewest turns.
    pub(crate) fn pig_is_best(&self) -> bool {
        let best = self.stats().and_then(|stats| {
            let best = stats.pig(self.pig_game().rules())?.fewest_turns?;
            stats.records().get(best.game)
        });
        best.is_some_and(|record| record.id == self.pig.live.id)
    }

    pub(super) fn perform_pig(&mut self, action: &PigAction, consent: Consent) -> Result<(), Question> {
        let game = &self.pig.live.game;
        match action {
            PigAction::Roll => self.roll(),
            PigAction::Enter(face) if game.dice() == Dice::Own => self.play_pig(Move::Roll(*face), 0.0),
            PigAction::Enter(_) => {}
            PigAction::Hold => self.play_pig(Move::Hold, 0.0),
            PigAction::ApplySettings if self.pig_settings_wait() && game.position().turn() == 1 => {
                self.start_pig()
            }
            PigAction::NewGame | PigAction::ApplySettings => {
                self.give_up_pig(consent)?;
                self.start_pig();
            }
            PigAction::ToggleHints => {
                let on = !self.pig_hints();
                self.aid_pig(on, Aid::Hints, consent)?;
                *if self.pig.detour { &mut self.pig.detour_hints } else { &mut self.settings.pig.hints } = on;
            }
            PigAction::ToggleMap => {
                self.aid_pig(!self.pig.map_open, Aid::Map, consent)?;
                self.pig.map_open ^= true;
            }
            PigAction::PlayCode(code) => {
                self.start_detour(Game::new(code.rules, Dice::Seeded(code.seed)), consent)?
            }
            PigAction::Retry(finished, moves) => {
                let game = finished.branch(*moves, fresh_dice(self.settings.pig, &mut self.rng));
                self.start_detour(game, consent)?;
            }
        }
        Ok(())
    }

    fn pig_is_under_way(&self) -> bool {
        self.pig.live.begun && self.pig.live.game.outcome().is_none()
    }

    fn roll(&mut self) {
        let face = self.pig.live.game.next_face();
        #[cfg(test)]
        let face = self.loaded_die.pop_front().or(face);
        if let Some(face) = face {
            let seconds = if self.settings.app.motion == Motion::Full { TUMBLE_SECONDS } else { 0.0 };
            self.play_pig(Move::Roll(face), seconds);
        }
    }

    fn play_pig(&mut self, played: Move, tumble_seconds: f64) {
        let live = &mut self.pig.live;
        let before = live.game.clone();
        if live.game.play(played).is_err() {
            return;
        }
        live.begun = true;
        if live.game.outcome().is_some() {
            let (id, standing, game) = (live.id, live.standing, live.game.clone());
            self.record(id, standing, history::Game::Pig(game));
        }
        match played {
            Move::Roll(_) => {
                self.tumble =
                    Some(Tumble { before, played, lands_at: self.now + tumble_seconds, ticket: self.save() });
                self.events.push(Event::DieThrown);
            }
            Move::Hold => self.show_move(&before, played),
            Move::GiveUp => {}
        }
    }

    fn show_move(&mut self, before: &Game, played: Move) {
        self.events.push(Event::PigMoved {
            before: before.position(),
            played,
            after: self.pig.live.game.position(),
        });
    }

    /// Lands the die if its time is up or the player is pressing on. Returns whether it now lies still.
    pub(super) fn land_die(&mut self) -> bool {
        if let Some(tumble) = self.tumble.as_mut().filter(|_| !self.queued.is_empty()) {
            tumble.lands_at = self.now;
            // Nobody rolls past a win unseen.
            if self.pig.live.game.position().outcome_of_holding() == Some(Outcome::Won) {
                self.queued.retain(|action| *action != PigAction::Roll);
            }
        }
        if let Some(landed) =
            self.tumble.take_if(|tumble| self.now >= tumble.lands_at && self.saved >= tumble.ticket)
        {
            self.show_move(&landed.before, landed.played);
        }
        self.tumble.is_none()
    }

    fn aid_pig(&mut self, wanted: bool, aid: Aid, consent: Consent) -> Result<(), Question> {
        if wanted && self.pig_is_under_way() { accept_aid(&mut self.pig.live, aid, consent) } else { Ok(()) }
    }

    fn give_up_pig(&mut self, consent: Consent) -> Result<(), Question> {
        if self.pig_is_under_way() {
            ask_to_give_up(&self.pig.live, consent)?;
            self.play_pig(Move::GiveUp, 0.0);
        }
        Ok(())
    }

    /// Starts a new game, or brings back the one that a detour interrupted.
    pub(super) fn start_pig(&mut self) {
        let fresh = fresh_table(self.settings.pig, &mut self.rng);
        self.pig = PigTable {
            live: self.pig.parked.take().or_else(|| self.next_waiting()).unwrap_or(fresh.live),
            ..fresh
        };
        self.events.push(Event::PigStarted(self.pig.live.game.position()));
    }

    fn start_detour(&mut self, game: Game, consent: Consent) -> Result<(), Question> {
        if self.pig.detour {
            self.give_up_pig(consent)?;
        } else if self.pig_is_under_way() {
            self.pig.parked = Some(self.pig.live.clone());
        }
        self.events.push(Event::PigStarted(game.position()));
        self.pig.detour_hints = self.pig_hints();
        self.pig.live = fresh_live(game, Standing::Practice, &mut self.rng);
        (self.pig.detour, self.pig.map_open, self.tab) = (true, false, Tab::Pig);
        Ok(())
    }

    pub(super) fn follow_pig_settings(&mut self) {
        if self.pig.live.begun || self.pig.detour {
            return;
        }
        let settings = self.settings.pig;
        if self.pig_settings_wait() {
            self.pig.live = fresh_table(settings, &mut self.rng).live;
        }
        let aided = settings.hints || settings.own_die || self.pig.map_open;
        self.pig.live.standing = if aided { Standing::Practice } else { Standing::Counted };
    }
}

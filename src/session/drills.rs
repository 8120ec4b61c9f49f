//! The rounds of questions on the Learn tab. They touch no game, and enter no stats.

use super::{action::DrillAction, context::SessionContext, event::Event};
use crate::{
    coach::{Answer, Puzzle, RoundVerdict, StrategyChances, duel},
    race::Goal,
    records::{Learning, OwnMistake, Subject},
    store::Environment,
};

/// The number of questions in a round.
pub(crate) const ROUND: usize = 10;
/// A question that has been on show for this long is being read, and is not replaced.
const READING_SECONDS: f64 = 0.5;

pub(crate) struct Drills {
    subject: Subject,
    /// A round for each subject, in the order of [`Subject`].
    rounds: [Option<Round>; 3],
    learning: Learning,
    /// What the rules of thumb win under the rules in the settings.
    strategy_chances: Option<StrategyChances>,
    /// The same for the duel, once it has been worked out in the background.
    duel_chances: Option<duel::StrategyChances>,
    /// When the Learn tab was opened, while it is open.
    open_since: Option<f64>,
}

pub(crate) struct Round {
    questions: Vec<Drill>,
    /// Past the last question, the round shows its score.
    current: usize,
    /// How many games the history had when this was dealt, if it had been read.
    games_when_dealt: Option<usize>,
}

/// One question.
pub(crate) struct Drill {
    pub(crate) puzzle: Puzzle,
    /// Set if the question is a mistake from one of the player's games.
    pub(crate) source: Option<DrillSource>,
    pub(crate) answered: Option<GivenAnswer>,
}

#[derive(Clone, Copy)]
pub(crate) struct DrillSource {
    pub(crate) mistake: OwnMistake,
    pub(crate) was_asked_before: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct GivenAnswer {
    pub(crate) answer: Answer,
    pub(crate) is_right: bool,
}

impl Round {
    /// `None` once the round is over.
    pub(crate) fn current(&self) -> Option<&Drill> {
        self.questions.get(self.current)
    }

    /// For each question, whether it was answered rightly, or `None` if it is still to come.
    pub(crate) fn results(&self) -> impl Iterator<Item = Option<bool>> {
        let answers = self.questions.iter().map(|drill| drill.answered);
        answers.map(|given| given.map(|given| given.is_right))
    }

    pub(crate) fn score(&self) -> usize {
        self.results().filter(|&right| right == Some(true)).count()
    }

    /// How the round went, once it is over.
    pub(crate) fn verdict(&self) -> RoundVerdict {
        RoundVerdict::of_wrong_answers(ROUND - self.score())
    }

    fn is_begun(&self) -> bool {
        self.results().any(|result| result.is_some())
    }

    /// Puts `first` before the other questions.
    fn lead_with(&mut self, first: Drill) {
        self.questions.retain(|drill| drill.puzzle != first.puzzle);
        self.questions.insert(0, first);
        self.questions.truncate(ROUND);
    }
}

impl Drills {
    pub(crate) fn subject(&self) -> Subject {
        self.subject
    }

    /// `None` until the tab has been opened, and while it waits for the duel's lesson.
    pub(crate) fn round(&self) -> Option<&Round> {
        self.rounds[self.subject as usize].as_ref()
    }

    fn round_mut(&mut self) -> &mut Option<Round> {
        &mut self.rounds[self.subject as usize]
    }

    pub(crate) fn strategy_chances(&self) -> Option<StrategyChances> {
        self.strategy_chances
    }

    pub(crate) fn duel_chances(&self) -> Option<duel::StrategyChances> {
        self.duel_chances
    }

    pub(crate) fn learning(&self) -> &Learning {
        &self.learning
    }

    pub(super) fn new(learning: Learning) -> Self {
        Self {
            subject: Subject::Pig,
            rounds: Default::default(),
            learning,
            strategy_chances: None,
            duel_chances: None,
            open_since: None,
        }
    }

    /// Takes in the progress from a state file that has turned up.
    pub(super) fn merge(&mut self, other: &Learning) {
        self.learning.merge(other);
    }

    /// Forgets the player's mistakes, after a reset of the history.
    pub(super) fn reset(&mut self) {
        self.rounds = Default::default();
        self.learning.asked.clear();
    }

    /// No question about the duel is dealt before then, since that would solve it on this thread.
    pub(super) fn waits_for_duel_lesson(&self) -> bool {
        self.subject == Subject::Duel && self.duel_chances.is_none()
    }

    pub(super) fn take_duel_lesson(
        &mut self,
        chances: duel::StrategyChances,
        context: &mut SessionContext,
    ) {
        if self.waits_for_duel_lesson() && self.open_since.is_some() {
            context.events.push(Event::DrillChanged);
        }
        self.duel_chances = Some(chances);
    }

    pub(super) fn leave(&mut self) {
        self.open_since = None;
    }

    /// Makes all ready for the Learn tab, which is open.
    pub(super) fn prepare(&mut self, context: &mut SessionContext) {
        self.learning.has_opened = true;
        let rules = context.settings.pig.rules;
        if self
            .strategy_chances
            .is_none_or(|chances| chances.rules != rules)
        {
            self.strategy_chances = Some(StrategyChances::of(rules, context.environment.solver));
        }
        if self.needs_a_new_round(context) && !self.waits_for_duel_lesson() {
            self.replace_the_round(context);
        }
        self.open_since.get_or_insert(context.now);
    }

    /// Until its first answer, a round follows the history, which can take seconds to read.
    fn needs_a_new_round(&self, context: &SessionContext) -> bool {
        let Some(round) = self.round() else {
            return true;
        };
        !round.is_begun() && round.games_when_dealt != number_of_games(context)
    }

    /// Deals a new round. A question that the player is already reading stays as its first.
    fn replace_the_round(&mut self, context: &mut SessionContext) {
        let mut round = self.deal(context);
        let old_round = self.round_mut().take();
        let on_show = old_round.and_then(|old| old.questions.into_iter().next());
        if let Some(on_show) = on_show
            && let Some(since) = self.open_since
        {
            if context.now - since >= READING_SECONDS {
                round.lead_with(on_show);
            } else {
                context.events.push(Event::DrillChanged);
            }
        }
        *self.round_mut() = Some(round);
    }

    pub(super) fn perform(&mut self, action: DrillAction, context: &mut SessionContext) {
        match action {
            DrillAction::Show(subject) => self.show(subject, context),
            DrillAction::Answer(answer) => self.answer(answer, context),
            DrillAction::Next => self.go_on(context),
        }
    }

    fn show(&mut self, subject: Subject, context: &mut SessionContext) {
        self.subject = subject;
        if !self.waits_for_duel_lesson() {
            context.events.push(Event::DrillChanged);
        }
    }

    fn answer(&mut self, answer: Answer, context: &mut SessionContext) {
        let Some(drill) = self.unanswered_drill() else {
            return;
        };
        let Environment {
            solver,
            duel_solver,
            ..
        } = context.environment;
        let Some(is_right) = drill.puzzle.judge(answer, solver, duel_solver) else {
            return;
        };
        drill.answered = Some(GivenAnswer { answer, is_right });
        if let Some(source) = drill.source {
            let day_if_right = is_right.then(|| context.environment.today());
            self.learning.note(source.mistake.key(), day_if_right);
        }
        context.events.push(Event::DrillChanged);
    }

    fn unanswered_drill(&mut self) -> Option<&mut Drill> {
        let round = self.round_mut().as_mut()?;
        let drill = round.questions.get_mut(round.current)?;
        drill.answered.is_none().then_some(drill)
    }

    /// Goes on from an answer to the next question, and from the score to another round.
    fn go_on(&mut self, context: &mut SessionContext) {
        let Some(round) = self.round_mut() else {
            return;
        };
        match round.current() {
            Some(Drill { answered: None, .. }) => return,
            Some(_) => round.current += 1,
            None => *self.round_mut() = None,
        }
        context.events.push(Event::DrillChanged);
    }

    /// The player's own mistakes come first, up to half of the round.
    fn deal(&self, context: &mut SessionContext) -> Round {
        let mut questions = Vec::new();
        for mistake in self.mistakes_to_ask(context).into_iter().take(ROUND / 2) {
            let source = DrillSource {
                mistake,
                was_asked_before: self.learning.of(mistake.key()).is_some(),
            };
            questions.push(Drill {
                puzzle: mistake.mistake.puzzle,
                source: Some(source),
                answered: None,
            });
        }
        while questions.len() < ROUND {
            let puzzle = self.generate_puzzle(context);
            if questions.iter().all(|other| other.puzzle != puzzle) {
                questions.push(Drill {
                    puzzle,
                    source: None,
                    answered: None,
                });
            }
        }
        Round {
            questions,
            current: 0,
            games_when_dealt: number_of_games(context),
        }
    }

    /// The mistakes that are not yet learnt. One that was right today has nothing more to gain
    /// today, so it comes last.
    fn mistakes_to_ask(&self, context: &SessionContext) -> Vec<OwnMistake> {
        let Some(stats) = context.history.stats() else {
            return Vec::new();
        };
        let today = context.environment.today();
        let progress = |mistake: &OwnMistake| self.learning.of(mistake.key());
        let mut mistakes = stats.mistakes(self.subject);
        mistakes.retain(|mistake| progress(mistake).is_none_or(|asked| !asked.is_learnt()));
        mistakes.sort_by_key(|mistake| {
            progress(mistake).is_some_and(|asked| asked.right_on.contains(&Some(today)))
        });
        mistakes
    }

    fn generate_puzzle(&self, context: &mut SessionContext) -> Puzzle {
        match self.subject {
            Subject::Pig => Puzzle::of_pig(&mut context.rng, context.environment.solver),
            Subject::Duel => {
                let standoff =
                    duel::random_question(&mut context.rng, context.environment.duel_solver);
                Puzzle::Duel(standoff, Goal::default())
            }
            Subject::TicTacToe => {
                Puzzle::of_tictactoe(context.settings.tictactoe.mark, &mut context.rng)
            }
        }
    }
}

/// `None` until the history has been read.
fn number_of_games(context: &SessionContext) -> Option<usize> {
    context.history.stats().map(|stats| stats.records().len())
}

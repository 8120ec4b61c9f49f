//! Starting a [`Transfer`], and going on with play after it.

use rand::RngExt;

use super::{
    switching::Household,
    transfer::{Activity, Finished, Transfer, TransferJob, Work},
};
use crate::{
    session::{Notice, Reply},
    store::{self, Done, Error, ImportPlan, UnsavedState},
};

impl Household {
    /// While there is one, the window lets nobody play.
    pub(crate) fn transfer(&self) -> Option<&Transfer> {
        self.transfer.as_ref()
    }

    pub(crate) fn start_transfer(&mut self, job: TransferJob) {
        if self.transfer.is_some() {
            return;
        }
        self.list_players_again();
        let unsaved = self.save_everything();
        let (folders, player) = (self.folders.clone(), self.player.id.clone());
        let environment = self.session.environment();
        let work = match job {
            TransferJob::Export(to) => {
                Work::start(Activity::Exporting, self.wake.clone(), move |on_progress| {
                    let games =
                        store::export_everyone(&folders, &unsaved, &to, environment, on_progress)?
                            .games;
                    Ok(Finished::Done(Done::ExportedEveryone { games, to }))
                })
            }
            TransferJob::Import(from) => {
                Work::start(Activity::Reading, self.wake.clone(), move |on_progress| {
                    let plan = ImportPlan::of(&from, &folders, &player, environment, on_progress)?;
                    Ok(Finished::Planned(Box::new(plan)))
                })
            }
        };
        self.transfer = Some(Transfer::Working(work));
    }

    /// Waits until the files hold all that they can, and returns the rest.
    fn save_everything(&mut self) -> Vec<UnsavedState> {
        let mut unsaved = Vec::new();
        for (id, mut session) in self.absent.take_all() {
            unsaved.extend(session.unsaved_state(&id));
            self.absent.keep(id, session);
        }
        self.finish_passing_on();
        unsaved.extend(self.session.unsaved_state(&self.player.id));
        unsaved
    }

    /// Answers whether the import that is being asked about goes ahead.
    pub(crate) fn reply_to_import(&mut self, reply: Reply) {
        let asking = self
            .transfer
            .take_if(|transfer| matches!(transfer, Transfer::Asking(_)));
        let (Some(Transfer::Asking(plan)), Reply::Yes) = (asking, reply) else {
            return;
        };
        if let Err(error) = self.close_every_session() {
            self.notify(Notice::Failed(error));
            return;
        }
        let (mut folders, random) = (self.folders.clone(), self.rng.random());
        let work = Work::start(Activity::Importing, self.wake.clone(), move |on_progress| {
            let imported = plan.carry_out(&mut folders, random, on_progress)?;
            Ok(Finished::Done(Done::Imported(imported)))
        });
        self.transfer = Some(Transfer::Working(work));
    }

    /// Fails, and closes none, while some session cannot save.
    fn close_every_session(&mut self) -> Result<(), Error> {
        self.save_everything();
        let absent_trouble = self
            .absent
            .all_still_saving()
            .find_map(|session| session.notices().trouble());
        if let Some(trouble) = self.session.notices().trouble().or(absent_trouble) {
            return Err(trouble.error.clone());
        }
        for mut session in self.absent.take_all().into_values() {
            session.close();
        }
        self.session.close();
        Ok(())
    }

    /// Takes in the end of the work, if that has come.
    pub(crate) fn tick_transfer(&mut self) {
        if let Some(Transfer::Working(work)) = &self.transfer
            && let Ok(result) = work.finished.try_recv()
        {
            self.go_on_after(work.activity, result);
        }
    }

    pub(crate) fn wait_for_transfer(&mut self) {
        if let Some(Transfer::Working(work)) = &self.transfer
            && let Ok(result) = work.finished.recv()
        {
            self.go_on_after(work.activity, result);
        }
    }

    fn go_on_after(&mut self, activity: Activity, result: Result<Finished, Error>) {
        self.transfer = None;
        if activity == Activity::Importing {
            self.open_the_session_again();
        }
        match result {
            Ok(Finished::Planned(plan)) => self.transfer = Some(Transfer::Asking(plan)),
            Ok(Finished::Done(done)) => self.notify(Notice::Done(done)),
            Err(error) => self.notify(Notice::Failed(error)),
        }
    }
}

//! The exchange of changes between a replica and its database.

use std::io;

use super::{Database, Replica};
use crate::Location;

impl<D: Database> Replica<D> {
    /// Takes in the files that other tabs have `changed`, or at first all files, and stores this
    /// tab's changes. What fails is tried again by the next call. Calls must not overlap.
    pub async fn synchronize(&self, changed: &[Location]) {
        let mut failure =
            self.read(changed).await.err().map(|error| (Location::path(D::NAME), error));
        for location in self.unstored() {
            if let Err(error) = self.store(&location).await {
                failure.get_or_insert((location, error));
            }
        }
        self.state().failure = failure;
    }

    async fn read(&self, changed: &[Location]) -> io::Result<()> {
        if !self.state().is_loaded {
            let files = self.database.read_all().await?;
            let mut state = self.state();
            for (location, file) in files {
                state.receive(&location, Some(file));
            }
            state.is_loaded = true;
        }
        for location in changed {
            self.read_file(location).await?;
        }
        Ok(())
    }

    async fn read_file(&self, location: &Location) -> io::Result<()> {
        let file = self.database.read(location).await?;
        self.state().receive(location, file);
        Ok(())
    }

    /// Removals come first, since they make room. Saves come next, as they sort before the rest.
    fn unstored(&self) -> Vec<Location> {
        let state = self.state();
        let mut locations = state.locations(|entry| !entry.is_stored());
        locations.sort_by_key(|location| state.file(location).is_ok());
        locations
    }

    async fn store(&self, location: &Location) -> io::Result<()> {
        let (old, new) = {
            let mut state = self.state();
            let entry = state.entry(location);
            (entry.stored.clone(), entry.current.clone())
        };
        if self.database.swap(location, old.as_ref(), new.as_ref()).await? {
            self.state().entry(location).stored = new;
        } else {
            self.read_file(location).await?;
            self.database.request_synchronize();
        }
        Ok(())
    }
}

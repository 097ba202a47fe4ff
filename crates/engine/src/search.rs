//! Searches that run in slices.

/// A search that can be run a slice at a time, so that a hint never freezes the screen.
///
/// Work is counted in nodes and never in time. The outcome does not depend on the slicing.
pub trait Search {
    /// What the search finds, which includes running out of its budget.
    type Outcome;

    /// Visits about `nodes` more nodes, and gives the outcome once there is one.
    fn advance(&mut self, nodes: u64) -> Option<Self::Outcome>;

    /// Runs the search to its end.
    fn finish(&mut self) -> Self::Outcome {
        loop {
            if let Some(outcome) = self.advance(1 << 20) {
                return outcome;
            }
        }
    }
}

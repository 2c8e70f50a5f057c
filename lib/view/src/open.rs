//! From what a person asks to see to a verified claim with its strategy.

use crate::kinds;
use crate::subject::{Request, Subject};
use crate::verified_files::VerifiedProof;
use anyhow::Result;

impl Request<'_> {
    /// Verifies the claim, and lends it to `show`. `verb` is the command that was typed.
    pub fn open<T>(&self, verb: &str, show: impl FnOnce(Subject) -> Result<T>) -> Result<T> {
        #[cfg(feature = "python")]
        if let Some(rules) = self.rules {
            return crate::python::show(self, rules, show);
        }
        kinds::require_own_rules(self.path, verb)?;
        let proof = VerifiedProof::check(self.path, self.announce, self.warn)?;
        show(kinds::subject(&proof, self)?)
    }
}

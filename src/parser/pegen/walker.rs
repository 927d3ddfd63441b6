//! Reads the tokens of a source that may be refused.

use super::Parser;
use crate::error::Result;
use crate::token::Kind;

impl Parser<'_> {
    pub(super) fn check_syntax(&mut self) -> Result<()> {
        while self.fill_token().map_err(|failure| self.tokenizer_error(failure))? != Kind::EndMarker
        {
        }
        Ok(())
    }
}

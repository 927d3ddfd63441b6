//! Scans numeric literals.

use super::Lexeme::Whole;
use super::{Scanned, Tokenizer, is_potential_identifier_char};
use crate::token::Kind;

impl Tokenizer<'_> {
    /// Scans the number whose `first` digit has been read.
    pub(super) fn number(&mut self, first: u8) -> Scanned {
        if first != b'0' {
            self.decimal_tail()?;
            return self.after_integer_part();
        }
        match self.peek().to_ascii_lowercase() {
            b'x' => self.prefixed_integer("hexadecimal", |c| c.is_ascii_hexdigit()),
            b'o' => self.prefixed_integer("octal", |c| matches!(c, b'0'..=b'7')),
            b'b' => self.prefixed_integer("binary", |c| matches!(c, b'0' | b'1')),
            _ => self.number_with_leading_zero(),
        }
    }

    fn prefixed_integer(&mut self, base: &str, is_digit: fn(u8) -> bool) -> Scanned {
        self.cur += 1;
        let is_complete = loop {
            self.eat_byte(b'_');
            if !self.eat(is_digit) {
                break false;
            }
            if self.skip_while(is_digit) != b'_' {
                break true;
            }
        };
        if self.eat(|c| c.is_ascii_digit()) {
            let digit = char::from(self.buffer[self.cur - 1]);
            return Err(self.syntax_error(format!("invalid digit '{digit}' in {base} literal")));
        }
        if !is_complete {
            return Err(self.syntax_error(format!("invalid {base} literal")));
        }
        self.end_of_number(base)
    }

    fn number_with_leading_zero(&mut self) -> Scanned {
        while self.skip_while(|c| c == b'0') == b'_' {
            self.cur += 1;
            self.require_digit()?;
        }
        let zeros_end = self.column() + 1;
        let is_nonzero = self.peek().is_ascii_digit();
        self.decimal_tail()?;
        let is_integer = !matches!(self.peek().to_ascii_lowercase(), b'.' | b'e' | b'j');
        if is_nonzero && is_integer && !self.extra_tokens {
            let message = "leading zeros in decimal integer literals are not permitted; \
                           use an 0o prefix for octal integers";
            return Err(self.syntax_error_in_token(zeros_end, message));
        }
        self.after_integer_part()
    }

    /// CPython: Parser/lexer/lexer.c:413 tok_decimal_tail
    fn decimal_tail(&mut self) -> Scanned<()> {
        while self.skip_while(|c| c.is_ascii_digit()) == b'_' {
            self.cur += 1;
            self.require_digit()?;
        }
        Ok(())
    }

    fn require_digit(&mut self) -> Scanned<()> {
        if self.peek().is_ascii_digit() {
            return Ok(());
        }
        Err(self.syntax_error("invalid decimal literal"))
    }

    fn after_integer_part(&mut self) -> Scanned {
        if self.eat_byte(b'.') { self.fraction() } else { self.exponent() }
    }

    /// Scans what follows a decimal point.
    pub(super) fn fraction(&mut self) -> Scanned {
        if self.peek().is_ascii_digit() {
            self.decimal_tail()?;
        }
        self.exponent()
    }

    fn exponent(&mut self) -> Scanned {
        if self.eat(|c| matches!(c, b'e' | b'E')) {
            if self.eat(|c| matches!(c, b'+' | b'-')) {
                self.require_digit()?;
            } else if !self.peek().is_ascii_digit() {
                // The letter may start `else`.
                self.cur -= 1;
                return self.end_of_number("decimal");
            }
            self.decimal_tail()?;
        }
        let is_imaginary = self.eat(|c| matches!(c, b'j' | b'J'));
        self.end_of_number(if is_imaginary { "imaginary" } else { "decimal" })
    }

    /// Refuses a letter right after a number, but only warns if a keyword seems to start there.
    ///
    /// CPython: Parser/lexer/lexer.c:305 verify_end_of_number
    fn end_of_number(&mut self, kind: &str) -> Scanned {
        let next = self.peek();
        if !self.extra_tokens && next.is_ascii() && is_potential_identifier_char(next) {
            let message = format!("invalid {kind} literal");
            let rest = &self.buffer[self.cur..self.inp];
            let length = rest.iter().take_while(|&&c| is_potential_identifier_char(c)).count();
            match &rest[..length] {
                b"and" | b"else" | b"for" | b"or" | b"not" | [b'i', b'f' | b'n' | b's', ..] => {
                    self.warn(&message, &message)?;
                }
                _ => return Err(self.syntax_error(message)),
            }
        }
        Ok(Whole(Kind::Number))
    }
}

//! A heuristic that somebody has typed, such as `max(dx, dy)`.

use exmex::{Express, FlatEx};

use crate::engine::OptionValue;
use crate::words::{Phrase, phrase};

/// The parser's work and depth grow with the text, which may come from a stranger's link.
const LONGEST: usize = 200;
const HIGHEST: f64 = 1e9;

/// An expression in `dx` and `dy`: the columns and the rows between a cell and a goal.
#[derive(Clone, Debug)]
pub(crate) struct Formula(FlatEx<f64>);

impl Formula {
    pub const USUAL: &str = "dx + dy";

    /// It is never negative, and is 0 where the expression has no value. Like a cost, it has nine decimals.
    pub fn at(&self, dx: u32, dy: u32) -> f64 {
        let values = match self.0.var_names() {
            [only] if only == "dy" => [dy, dx],
            _ => [dx, dy],
        };
        let value = self.0.eval_relaxed(&values.map(f64::from)).unwrap_or(0.0);
        if value > 0.0 { (value.min(HIGHEST) * 1e9).round() / 1e9 } else { 0.0 }
    }
}

impl OptionValue for Formula {
    fn read(text: &str) -> Result<Self, Phrase> {
        if text.len() > LONGEST {
            return Err(phrase!("formula-expected.short", most = LONGEST));
        }
        let expression =
            exmex::parse::<f64>(&text.to_lowercase()).map_err(|_| phrase!("formula-expected"))?;
        match expression.var_names().iter().find(|name| !["dx", "dy"].contains(&name.as_str())) {
            Some(name) => Err(phrase!("formula-expected.known", name)),
            None => Ok(Self(expression)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn it_reads_as_on_paper() {
        for (text, h) in [
            ("dx + dy", 7.0),
            ("DY", 4.0),
            ("0", 0.0),
            ("max(dx, dy)", 4.0),
            ("max(dx, dy) + 0.5 * min(dx, dy)", 5.5),
            ("2 * max(dx - 1, dy / 4) - 1", 3.0),
            ("max(min(dx, dy), 2)", 3.0),
            ("sqrt(dx^2 + dy^2)", 5.0),
            ("dy - dx + 1", 2.0),
            ("dx - dy", 0.0),
            ("sqrt(dx - dy)", 0.0),
            ("dx / 0", HIGHEST),
        ] {
            assert_eq!(Formula::read(text).unwrap().at(3, 4), h, "{text}");
        }
        for text in ["", "dx +", "2 dx", "x + y", "max(dx", "max(dx, dy, 9)", "dx * (1,5)", &"(".repeat(5000)]
        {
            assert!(Formula::read(text).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded_cases(2000))]

        #[test]
        fn any_text_is_a_formula_or_is_refused(text in "(dx|dy|max|sqrt|[-+*/^(),. 1{}ñ]){0,9}") {
            prop_assert!(Formula::read(&text).ok().is_none_or(|formula| formula.at(1, 2) >= 0.0));
        }
    }
}

//! The time that a controller gives each colour.

use std::time::Duration;

use crate::engine::Side;

/// No game is taken to be over in fewer moves than this.
const LEAST_MOVES_AHEAD: u32 = 10;

#[derive(Default)]
pub(super) struct Clock {
    /// What a game starts with. `None` is no limit.
    allowance: Option<Period>,
    /// The period that follows the main time, again and again.
    overtime: Option<Period>,
    left: [Option<Period>; 2],
}

/// A time, and the moves to be made in it: 0 for the rest of the game.
type Period = (Duration, u32);

fn period(seconds: &str, moves: &str) -> Option<Period> {
    Some((Duration::try_from_secs_f64(seconds.parse::<f64>().ok()?.max(0.0)).ok()?, moves.parse().ok()?))
}

impl Clock {
    /// `time_settings`. Overtime with no number of moves means that there is no limit.
    pub fn set(&mut self, main: &str, overtime: &str, moves: &str) -> Option<()> {
        let (main, overtime) = (period(main, "0")?, period(overtime, moves)?);
        self.overtime = Some(overtime).filter(|&(time, moves)| !time.is_zero() && moves > 0);
        self.allowance = Some(main)
            .filter(|(time, _)| !time.is_zero() && (overtime.0.is_zero() || overtime.1 > 0))
            .or(self.overtime);
        self.restart();
        Some(())
    }

    pub fn restart(&mut self) {
        self.left = [self.allowance; 2];
    }

    /// `time_left`.
    pub fn tell(&mut self, colour: Side, seconds: &str, moves: &str) -> Option<()> {
        self.left[colour.index()] = Some(period(seconds, moves)?);
        Some(())
    }

    /// The longest that a move may take, with so many to choose from.
    pub fn share(&self, colour: Side, choices: usize) -> Option<Duration> {
        let even = |(time, moves): Period| {
            (time / if moves > 0 { moves } else { (choices as u32 / 3).max(LEAST_MOVES_AHEAD) }).mul_f32(0.9)
        };
        let left = self.left[colour.index()]?;
        Some(even(left).max(self.overtime.filter(|_| left.1 == 0).map_or(Duration::ZERO, even)))
    }

    pub fn spend(&mut self, colour: Side, spent: Duration) {
        let left = &mut self.left[colour.index()];
        *left = left.map(|(time, moves)| match self.overtime {
            Some(overtime) if moves == 1 || time <= spent => overtime,
            _ => (time.saturating_sub(spent), moves.saturating_sub(1)),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_is_shared_among_the_moves_ahead() {
        let (mut clock, seconds) = (Clock::default(), |clock: &Clock| {
            clock.share(Side::First, 60).map(|time| time.as_secs_f32().round())
        });
        clock.set("0", "1", "0").unwrap();
        assert_eq!(seconds(&clock), None);
        clock.set("200", "0", "0").unwrap();
        assert_eq!(seconds(&clock), Some(9.0));
        clock.spend(Side::First, Duration::from_secs(110));
        assert_eq!(seconds(&clock), Some(4.0));
        clock.tell(Side::First, "40", "2").unwrap();
        assert_eq!(seconds(&clock), Some(18.0));
    }
}

//! Adam: gradient descent that scales each weight's step by the usual size of its gradient.

/// How much of the gradient's running mean each step keeps.
const BETA_1: f32 = 0.9;

pub(crate) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// The same, for the running mean of its square.
    beta_2: f32,
    /// A weight whose gradients are well below this hardly moves, so it does not follow noise.
    epsilon: f32,
    /// How much of each running mean is still its initial 0.
    unfilled: [f32; 2],
}

impl Adam {
    pub fn new(weights: usize, beta_2: f32, epsilon: f32) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], beta_2, epsilon, unfilled: [1.0; 2] }
    }

    /// Starts as if the gradients had been large, so that the first steps are small.
    pub fn with_warm_up(self) -> Self {
        Self { squares: vec![1.0; self.squares.len()], unfilled: [0.0; 2], ..self }
    }

    /// Moves the weights against their gradient, and clears it.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        let Self { beta_2, epsilon, unfilled, .. } = *self;
        self.unfilled = [unfilled[0] * BETA_1, unfilled[1] * beta_2].map(negligible_to_zero);
        let rate = rate * (1.0 - self.unfilled[1]).sqrt() / (1.0 - self.unfilled[0]);
        let history = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, derivative), (mean, square)) in weights.iter_mut().zip(gradient).zip(history) {
            let derivative = std::mem::take(derivative);
            *mean = negligible_to_zero(BETA_1 * *mean + (1.0 - BETA_1) * derivative);
            *square = negligible_to_zero(beta_2 * *square + (1.0 - beta_2) * derivative * derivative);
            *weight -= rate * *mean / (square.sqrt() + epsilon);
        }
    }
}

/// A mean left to decay becomes subnormal, and some processors are a hundred times slower on those.
#[inline(always)]
fn negligible_to_zero(value: f32) -> f32 {
    if value.abs() < 1e-20 { 0.0 } else { value }
}

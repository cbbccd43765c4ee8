//! Adam: gradient descent with a step for each weight that suits the size of its gradients.

pub(super) struct Adam {
    /// To be added to before each step.
    pub gradient: Vec<f32>,
    mean: Vec<f32>,
    mean_square: Vec<f32>,
    /// The share of `mean_square` that is still its starting zero.
    unseen: f32,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        let zeros = vec![0.0; weights];
        Self { gradient: zeros.clone(), mean: zeros.clone(), mean_square: zeros, unseen: 1.0 }
    }

    /// Moves against the gradient, and clears it. A weight whose gradients are well below `floor`
    /// hardly moves, which keeps rare patterns from following noise.
    pub fn step(&mut self, weights: &mut [f32], rate: f32, floor: f32) {
        // Without this, idle averages decay into subnormal floats, which are very slow.
        const TINY: f32 = 1e-20;
        self.unseen *= 0.995;
        let scale = 1.0 / (1.0 - self.unseen);
        let averages = self.mean.iter_mut().zip(&mut self.mean_square);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(&mut self.gradient).zip(averages) {
            *mean += 0.1 * (*gradient + TINY - *mean);
            *square += 0.005 * (*gradient * *gradient + TINY - *square);
            *weight -= rate * *mean / ((*square * scale).sqrt() + floor);
            *gradient = 0.0;
        }
    }
}

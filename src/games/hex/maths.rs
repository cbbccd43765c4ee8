//! Arithmetic that gives the same bits on every platform, as the system's `exp` need not.

/// `e` to a power, within 0.01%.
pub(crate) fn exp(power: f32) -> f32 {
    // In base 2 the whole part is a float's exponent, and a short series gives the rest.
    let shifted = power.clamp(-80.0, 80.0) * std::f32::consts::LOG2_E + 127.5;
    let exponent = shifted as u32;
    let rest = (shifted - exponent as f32 - 0.5) * std::f32::consts::LN_2;
    f32::from_bits(exponent << 23) * (1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest / 24.0))))
}

/// Turns logits into shares that add up to 1.
pub(crate) fn softmax(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = exp(*logit - top));
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|share| *share /= total);
}

#[test]
fn exp_is_close_to_the_real_one() {
    for power in (-300..300).map(|tenths| tenths as f32 / 10.0) {
        assert!((exp(power) / power.exp() - 1.0).abs() < 1e-4, "{power}");
    }
}

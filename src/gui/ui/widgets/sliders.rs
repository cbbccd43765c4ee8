//! Sliders for numbers with decimals.

use std::ops::RangeInclusive;

use bevy_egui::egui::Slider;

use crate::words::Decimal;

/// A slider whose figure has the language's decimal mark. Either mark may be typed.
pub(crate) fn with_decimals(slider: Slider<'_>, places: usize) -> Slider<'_> {
    let slider =
        slider.max_decimals(places).custom_formatter(move |value, _| Decimal(value, places).to_string());
    slider.custom_parser(|text| {
        text.trim().replace(',', ".").parse().ok().filter(|value: &f64| value.is_finite())
    })
}

/// A slider that moves by hundredths.
pub(crate) fn fine_slider(value: &mut f32, range: RangeInclusive<f32>) -> Slider<'_> {
    with_decimals(Slider::new(value, range), 2)
}

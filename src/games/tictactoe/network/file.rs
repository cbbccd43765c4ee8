//! A network as RON: the widths of its hidden layers, and a row for each unit.

use super::{LARGEST_WEIGHT, Layer, MOST_HIDDEN_LAYERS, Network, WIDEST_LAYER};
use crate::files::{FieldWriter, Fields, Located, Problem};
use crate::words::{Phrase, phrase};

impl Network {
    /// Says why there can be no network with hidden layers of these widths.
    pub fn check_shape(hidden: &[usize]) -> Result<(), Phrase> {
        let fits = (1..=MOST_HIDDEN_LAYERS).contains(&hidden.len())
            && hidden.iter().all(|width| (1..=WIDEST_LAYER).contains(width));
        fits.then_some(())
            .ok_or_else(|| phrase!("model-bad-shape", layers = MOST_HIDDEN_LAYERS, units = WIDEST_LAYER))
    }

    /// A unit's row has its weight for each input, and then its bias.
    pub(in super::super) fn write(&self, ron: &mut FieldWriter) {
        ron.field("epochs", &self.epochs);
        ron.wrapped("hidden", &self.hidden_widths());
        let units = self.layers.iter().flat_map(|layer| {
            let row = |unit| layer.weights.iter().skip(unit).step_by(layer.units).collect::<Vec<_>>();
            (0..layer.units).map(move |unit| format!("{:?}", row(unit)))
        });
        ron.rows("units", units);
    }

    pub(in super::super) fn read(fields: &mut Fields) -> Option<Self> {
        let epochs = fields.value_or("epochs", 0);
        let (hidden, units) = (fields.required::<Vec<usize>>("hidden"), fields.required_raw("units"));
        let (hidden, units) = (hidden?, units?);
        let shape = Self::check_shape(&hidden.value);
        shape.map_err(|fault| fields.report(Problem::at(hidden.span.clone(), fault))).ok()?;
        let widths = [&[9], &hidden.value[..], &[9]].concat();
        let (rows, needed) = (fields.list::<Vec<f32>>(units)?, widths[1..].iter().sum::<usize>());
        if rows.len() != needed {
            let fault = phrase!("model-wrong-unit-count", found = rows.len(), needed);
            fields.report(Problem::at(hidden.span, fault));
            return None;
        }
        let mut rows = rows.into_iter();
        let mut layer = |pair: &[usize]| read_layer(fields, pair[0], rows.by_ref().take(pair[1]).collect());
        Some(Self { layers: widths.windows(2).map(&mut layer).collect(), epochs })
    }
}

fn read_layer(fields: &mut Fields, inputs: usize, rows: Vec<Located<Vec<f32>>>) -> Layer {
    let units = rows.len();
    let mut weights = vec![0.0; (inputs + 1) * units];
    for (unit, Located { value: row, span }) in rows.into_iter().enumerate() {
        if row.len() != inputs + 1 {
            let fault = phrase!("model-wrong-value-count", found = row.len(), needed = inputs + 1);
            fields.report(Problem::at(span, fault));
        } else if !row.iter().all(|weight| weight.abs() <= LARGEST_WEIGHT) {
            fields.report(Problem::at(span, phrase!("model-out-of-range", limit = LARGEST_WEIGHT as u32)));
        }
        for (place, weight) in weights.iter_mut().skip(unit).step_by(units).zip(row) {
            *place = weight;
        }
    }
    Layer { weights, units }
}

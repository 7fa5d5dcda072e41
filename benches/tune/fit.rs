//! Fitting the weights to labelled positions, by gradient descent with a rate for each weight.

use fastrand::Rng;
use konane::engine::tuning::{PATTERNS, Tally, UNIT, each_shape};

use crate::games::{Batch, Sample, chance};

/// The weights before they are rounded.
pub struct Model {
    shapes: Vec<Shape>,
    /// For each pattern: twice its shape's number, plus one if that has the colours swapped.
    index: Vec<u32>,
}

/// Four weights for each colour. One's lead is always minus the other's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Shape {
    weights: [[f32; 4]; 2],
    /// The recent slopes, squared and summed.
    squares: [[f32; 4]; 2],
}

impl Model {
    /// Shapes that `bytes` does not reach know nothing yet.
    pub fn new(bytes: &[u8]) -> Self {
        let mut shapes = Vec::new();
        let mut index = vec![0; PATTERNS];
        each_shape(|images| {
            let mut weights = [[0.0, 0.0, 0.1, 0.0]; 2];
            for (weight, byte) in weights
                .as_flattened_mut()
                .iter_mut()
                .zip(bytes.iter().skip(8 * shapes.len()))
            {
                *weight = f32::from(byte.cast_signed()) / UNIT;
            }
            images.iter().for_each(|image| {
                index[image.pattern] = 2 * shapes.len() as u32 + u32::from(image.swaps_colors)
            });
            shapes.push(Shape {
                weights,
                squares: [[0.1; 4]; 2],
            });
        });
        Self { shapes, index }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self
            .shapes
            .iter()
            .flat_map(|shape| shape.weights.as_flattened());
        weights
            .map(|weight| ((weight * UNIT + 0.5_f32.copysign(*weight)) as i8).cast_unsigned())
            .collect()
    }

    /// One pass in random order. Reports each batch's errors, every one measured before learning from it.
    pub fn fit(&mut self, batches: &[Batch], rate: f32, rng: &mut Rng) -> String {
        let mut order: Vec<_> = (batches.iter().enumerate())
            .flat_map(|(index, batch)| batch.samples.iter().map(move |sample| (index, sample)))
            .collect();
        rng.shuffle(&mut order);
        let mut errors = vec![[(0.0, 0.0); 2]; batches.len()];
        for (index, sample) in order {
            let error = self.learn(
                &batches[index].entries[sample.entries.clone()],
                sample,
                rate,
            );
            let (squares, count) = &mut errors[index][usize::from(sample.proof.is_some())];
            *squares = *squares + error * error;
            *count = *count + 1.0;
        }
        for square in self
            .shapes
            .iter_mut()
            .flat_map(|shape| shape.squares.as_flattened_mut())
        {
            *square = 0.98 * *square + 0.002;
        }
        let mean = |kind: usize| {
            errors
                .iter()
                .map(|batch| (batch[kind].0 / batch[kind].1).sqrt())
                .collect::<Vec<f32>>()
        };
        format!(
            "errors in chance {:.3?}, in effort {:.2?}",
            mean(0),
            mean(1)
        )
    }

    /// Returns the error in the sample's effort if it has one, else in its chance.
    fn learn(&mut self, entries: &[u32], sample: &Sample, rate: f32) -> f32 {
        let locate = |entry: u32| {
            let index = (self.index[entry as usize / 2] ^ entry & 1) as usize;
            (index / 2, index % 2)
        };
        let mut sums = [0.0; 4];
        for &entry in entries {
            let (shape, side) = locate(entry);
            (0..4).for_each(|lane| sums[lane] += self.shapes[shape].weights[side][lane]);
        }
        let [lead, tempo, spread, resistance] = sums;
        let tally = Tally {
            lead,
            tempo,
            spread,
            resistance,
        };
        let variance = tally.variance();
        let miss = chance(tally.log_odds()) - sample.chance;
        let overshoot = sample
            .proof
            .map(|(jumps, effort)| tally.effort(jumps) - effort);
        let by_variance = -(0.5 * tally.lead / variance.sqrt() + tally.tempo / variance) / variance;
        let by_lead = miss / variance.sqrt();
        let own = [
            by_lead,
            miss / variance,
            miss * by_variance * spread.signum(),
            overshoot.unwrap_or(0.0) / 8.0,
        ];
        let other = [-by_lead, 0.0, 0.0, 0.0];
        let slopes = [[own, other], [other, own]];
        for &entry in entries {
            let (shape, side) = locate(entry);
            self.shapes[shape].descend(&slopes[side], rate);
        }
        overshoot.unwrap_or(miss)
    }
}

impl Shape {
    #[inline(always)]
    fn descend(&mut self, slopes: &[[f32; 4]; 2], rate: f32) {
        const LARGEST: f32 = i8::MAX as f32 / UNIT;
        let Self {
            mut weights,
            mut squares,
        } = *self;
        for (lane, slope) in slopes.as_flattened().iter().enumerate() {
            let weight = &mut weights[lane / 4][lane % 4];
            let square = &mut squares[lane / 4][lane % 4];
            *square += slope * slope;
            *weight = (*weight - rate * slope / square.sqrt()).clamp(-LARGEST, LARGEST);
        }
        *self = Self { weights, squares };
    }
}

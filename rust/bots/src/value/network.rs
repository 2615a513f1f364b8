//! A network with one hidden layer, and its weights.
//!
//! It only adds and multiplies, in a fixed order, so every machine gets the same bits.

use std::sync::LazyLock;

use beast_rules::Chance;

use super::Features;

const WIDTH: usize = 64;
const ROWS: usize = Features::ROWS + Features::STAGES;
/// A stored weight is a 16-bit count of these.
const UNIT: f32 = 1.0 / 4096.0;

type Row = [f32; WIDTH];

/// The weights: a row for each input, and then one for each stage's output.
#[derive(Clone, Debug, PartialEq)]
pub struct Network(Vec<Row>);

impl Network {
    /// The network that HARD plays with, which the `train` example wrote.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            let bytes: &[u8; ROWS * WIDTH * 2] = include_bytes!("weights.bin");
            let (weights, _) = bytes.as_chunks();
            Network::from_fn(|index| f32::from(i16::from_le_bytes(weights[index])) * UNIT)
        });
        &TRAINED
    }

    /// An untrained network.
    pub fn random(chance: &mut Chance) -> Self {
        Self::from_fn(|_| (chance.below(401) as f32 - 200.0) / 2000.0)
    }

    fn from_fn(mut weight: impl FnMut(usize) -> f32) -> Self {
        let row = |row| std::array::from_fn(|column| weight(row * WIDTH + column));
        Self((0..ROWS).map(row).collect())
    }

    /// The weights as `weights.bin` holds them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.as_flattened().iter();
        weights
            .flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    /// The correction to the log odds of winning.
    pub fn output(&self, features: &Features) -> f32 {
        self.read_out(&self.hidden(features), features)
    }

    /// One step of gradient descent. `step` is given the output, and says how hard to push it up.
    pub fn learn(&mut self, features: &Features, step: impl FnOnce(f32) -> f32) {
        let hidden = self.hidden(features);
        let step = step(self.read_out(&hidden, features));
        let output = &mut self.0[Features::ROWS + features.stage];
        let slope: Row = std::array::from_fn(|unit| output[unit] * f32::from(hidden[unit] > 0.0));
        add_scaled(output, &hidden, step);
        for &(row, strength) in &features.active {
            add_scaled(&mut self.0[usize::from(row)], &slope, step * strength);
        }
    }

    #[inline]
    fn hidden(&self, features: &Features) -> Row {
        let mut sums = [0.0; WIDTH];
        for &(row, strength) in &features.active {
            add_scaled(&mut sums, &self.0[usize::from(row)], strength);
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    #[inline]
    fn read_out(&self, hidden: &Row, features: &Features) -> f32 {
        const LANES: usize = 8;
        let weights = &self.0[Features::ROWS + features.stage];
        // Separate sums let the processor work on several at once.
        let mut sums = [0.0; LANES];
        for (hidden, weights) in hidden.chunks_exact(LANES).zip(weights.chunks_exact(LANES)) {
            for lane in 0..LANES {
                sums[lane] += hidden[lane] * weights[lane];
            }
        }
        sums.iter().sum()
    }
}

#[inline]
fn add_scaled(sums: &mut Row, row: &Row, scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}

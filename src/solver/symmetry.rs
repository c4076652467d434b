//! The least of a one-word position's mirror images, by table look-up.

/// Images are worked out this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;

pub struct Symmetries {
    /// By batch of symmetries, then by byte of the word, then by that byte's value.
    tables: Vec<Vec<[[u64; LANES]; 256]>>,
}

impl Symmetries {
    pub fn new(maps: &[Vec<u8>]) -> Self {
        let table = |batch: &[Vec<u8>], byte: usize| {
            std::array::from_fn(|value| {
                std::array::from_fn(|lane| {
                    let bits = batch[lane % batch.len()].iter().skip(8 * byte).take(8).enumerate();
                    bits.fold(0, |image, (bit, &to)| image | (value as u64 >> bit & 1) << to)
                })
            })
        };
        let tables = |batch: &[Vec<u8>]| {
            (0..batch[0].len().div_ceil(8)).map(|byte| table(batch, byte)).collect()
        };
        Self { tables: maps.chunks(LANES).map(tables).collect() }
    }

    #[inline]
    pub fn least(&self, word: u64) -> u64 {
        let mut least = word;
        for batch in &self.tables {
            let mut images = [0; LANES];
            for (table, byte) in batch.iter().zip(word.to_le_bytes()) {
                images
                    .iter_mut()
                    .zip(&table[byte as usize])
                    .for_each(|(image, part)| *image |= part);
            }
            least = images.into_iter().fold(least, u64::min);
        }
        least
    }
}

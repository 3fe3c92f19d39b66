//! GIF's LZW compression, of runs and not of single pixels. Most of a frame is one long run of
//! "unchanged", and a general compressor, which looks at every pixel, took most of an export's time.

const MOST_CODES: u16 = 1 << 12;

/// The image data of a frame: the least code size, then the codes. Each run is an index below
/// `colors`, and how many pixels have it.
pub fn compress(runs: impl IntoIterator<Item = (u8, usize)>, colors: usize) -> Vec<u8> {
    let least_bits = colors.next_power_of_two().ilog2().max(2);
    let mut table = Table::new(least_bits);
    let mut out = BitWriter::starting_with(least_bits as u8);
    out.write(table.clear_code, table.bits());
    // The code of the pixels that have been read, but not yet written.
    let mut pending = None;
    for (index, mut length) in runs {
        while length > 0 {
            let Some(code) = pending else {
                let known = &table.runs[usize::from(index)];
                let taken = length.min(known.len());
                (pending, length) = (Some(known[taken - 1]), length - taken);
                continue;
            };
            pending = table.extension(code, index);
            if pending.is_some() {
                length -= 1;
                continue;
            }
            out.write(code, table.bits());
            if table.next_code < MOST_CODES {
                table.add(code, index);
            } else {
                out.write(table.clear_code, table.bits());
                table = Table::new(least_bits);
            }
        }
    }
    if let Some(code) = pending {
        out.write(code, table.bits());
        // A reader adds to its table after the last code too, which can widen the next.
        table.next_code = MOST_CODES.min(table.next_code + 1);
    }
    out.write(table.clear_code + 1, table.bits());
    out.finish()
}

struct Table {
    /// It is also the number of indexes.
    clear_code: u16,
    next_code: u16,
    /// For each code and index, the code of the two together, or 0.
    extensions: Vec<u16>,
    /// For each index, the codes of one, two, three and more pixels of it.
    runs: Vec<Vec<u16>>,
}

impl Table {
    fn new(least_bits: u32) -> Self {
        let clear_code = 1 << least_bits;
        Self {
            clear_code,
            next_code: clear_code + 2,
            extensions: vec![0; usize::from(MOST_CODES) << least_bits],
            runs: (0..clear_code).map(|code| vec![code]).collect(),
        }
    }

    /// The width of a code, which is that of the highest so far.
    fn bits(&self) -> u32 {
        (self.next_code - 1).ilog2() + 1
    }

    fn slot(&self, code: u16, index: u8) -> usize {
        usize::from(code) * usize::from(self.clear_code) + usize::from(index)
    }

    fn extension(&self, code: u16, index: u8) -> Option<u16> {
        Some(self.extensions[self.slot(code, index)]).filter(|&longer| longer != 0)
    }

    fn add(&mut self, code: u16, index: u8) {
        let slot = self.slot(code, index);
        self.extensions[slot] = self.next_code;
        let known = &mut self.runs[usize::from(index)];
        if known.last() == Some(&code) {
            known.push(self.next_code);
        }
        self.next_code += 1;
    }
}

/// Packs codes into bytes, the lowest bits first.
struct BitWriter {
    bytes: Vec<u8>,
    waiting: u32,
    count: u32,
}

impl BitWriter {
    fn starting_with(byte: u8) -> Self {
        Self {
            bytes: vec![byte],
            waiting: 0,
            count: 0,
        }
    }

    fn write(&mut self, code: u16, bits: u32) {
        self.waiting |= u32::from(code) << self.count;
        self.count += bits;
        while self.count >= 8 {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= 8;
            self.count -= 8;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.write(0, 7);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_gif_crate_reads_back_any_runs() {
        let mut random = Random::new(7);
        for round in 0..600 {
            let colors = [1, 2, 5, 16, 17, 256][round % 6];
            let (count, longest) = [(1 + round, 2), (30, 2000), (12_000, 4)][round / 6 % 3];
            let run = |_| (random.below(colors) as u8, 1 + random.below(longest));
            let runs = Vec::from_iter((0..count).map(run));
            let pixels = runs.iter().flat_map(|&(index, length)| vec![index; length]);
            let pixels = Vec::from_iter(pixels);

            let (mut file, width) = (Vec::new(), pixels.len() as u16);
            let frame = gif::Frame {
                width,
                height: 1,
                buffer: compress(runs, colors).into(),
                ..gif::Frame::default()
            };
            let mut encoder = gif::Encoder::new(&mut file, width, 1, &[0; 768]).unwrap();
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            drop(encoder);
            let mut decoder = gif::Decoder::new(file.as_slice()).unwrap();
            assert!(*decoder.read_next_frame().unwrap().unwrap().buffer == *pixels);
            assert!(decoder.read_next_frame().unwrap().is_none());
        }
    }
}

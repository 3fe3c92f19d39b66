//! Opaque pictures, as PNG files and compared with each other.

use std::{fs::File, io::BufReader, path::Path};

/// A channel may differ by this much from one processor to another.
const TOLERANCE: u8 = 24;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn black(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: vec![[0; 3]; width * height],
        }
    }

    pub fn pixel_mut(&mut self, x: usize, y: usize) -> &mut [u8; 3] {
        &mut self.pixels[y * self.width + x]
    }

    pub fn load(path: &Path) -> Option<Self> {
        let file = BufReader::new(File::open(path).ok()?);
        let mut reader = png::Decoder::new(file).read_info().ok()?;
        let (width, height) = reader.info().size();
        let mut picture = Self::black(width as usize, height as usize);
        reader.next_frame(picture.pixels.as_flattened_mut()).ok()?;
        Some(picture)
    }

    pub fn save(&self, path: impl AsRef<Path>) {
        let file = File::create(path).unwrap();
        let mut encoder = png::Encoder::new(file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(self.pixels.as_flattened()).unwrap();
    }

    /// How many pixels differ, and a faded copy that shows them in magenta.
    pub fn difference(&self, other: &Self) -> (usize, Self) {
        let mut marked = Self::black(self.width, self.height);
        if (self.width, self.height) != (other.width, other.height) {
            return (self.pixels.len(), marked);
        }
        let mut differing = 0;
        for (index, (own, theirs)) in self.pixels.iter().zip(&other.pixels).enumerate() {
            marked.pixels[index] = if (0..3).any(|i| own[i].abs_diff(theirs[i]) > TOLERANCE) {
                differing += 1;
                [255, 0, 255]
            } else {
                own.map(|channel| 170 + channel / 3)
            };
        }
        (differing, marked)
    }
}

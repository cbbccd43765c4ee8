//! A PNG, JPEG or BMP file as pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::words::{Phrase, phrase};

const LONGEST_SIDE: u32 = 20_000;

pub(crate) struct Photo {
    pub width: usize,
    pub height: usize,
    /// Grey or colour, each with or without opacity.
    channels: usize,
    samples: Vec<u8>,
}

impl Photo {
    pub const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "bmp"];

    fn format(bytes: &[u8]) -> Option<ImageFormat> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
            [0xff, 0xd8, 0xff, ..] => Some(ImageFormat::Jpeg),
            // A text may begin with these two letters too.
            [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, 0, ..] => Some(ImageFormat::Bmp),
            _ => None,
        }
    }

    pub fn is_in(bytes: &[u8]) -> bool {
        Self::format(bytes).is_some()
    }

    /// The picture the right way up. One that is too large is refused before its pixels are read.
    pub fn decode(bytes: &[u8], most_megapixels: u64) -> Result<Self, Phrase> {
        let damaged = |error: ImageError| phrase!("photo-damaged", cause = error.to_string());
        let format = Self::format(bytes).ok_or_else(|| phrase!("photo-unknown"))?;
        let mut decoder =
            ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > LONGEST_SIDE
            || u64::from(width) * u64::from(height) > most_megapixels * 1_000_000
        {
            return Err(phrase!("photo-too-large", most = most_megapixels, side = LONGEST_SIDE));
        } else if width.min(height) == 0 {
            return Err(phrase!("photo-unknown"));
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        let (channels, is_deep) =
            (image.color().channel_count(), image.color().bytes_per_pixel() > image.color().channel_count());
        let mut samples = image.into_bytes();
        if is_deep {
            samples =
                samples.as_chunks().0.iter().map(|&pair| (u16::from_ne_bytes(pair) >> 8) as u8).collect();
        }
        Ok(Self { width, height, channels: channels.into(), samples })
    }

    /// Red, green, blue and opacity.
    #[inline]
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        match self.samples[(y * self.width + x) * self.channels..][..self.channels] {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            ref colour => [colour[0], colour[1], colour[2], u8::MAX],
        }
    }
}

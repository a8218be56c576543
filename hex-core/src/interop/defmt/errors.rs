use defmt::{Format, Formatter, intern, write};

use crate::layout::{Layout, PitchError, PixelLayout, TileSizeError};

impl Format for PitchError {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "the pitch is {=u32}, but must be from 1 to {=u32}",
            self.pitch,
            Layout::MAX_PITCH
        );
    }
}

impl Format for TileSizeError {
    fn format(&self, f: Formatter<'_>) {
        let name = match self {
            Self::Width(_) | Self::SidePastWidth { .. } => intern!("width"),
            Self::Height(_) | Self::SidePastHeight { .. } => intern!("height"),
        };
        match *self {
            Self::Width(size) | Self::Height(size) => write!(
                f,
                "the tile's {=istr} is {=u32}, but must be from 2 to {=u32}",
                name,
                size,
                PixelLayout::MAX_SIZE
            ),
            Self::SidePastWidth { side, width: size }
            | Self::SidePastHeight { side, height: size } => write!(
                f,
                "the side is {=u32}, but must be at most the tile's {=istr}, {=u32}",
                side, name, size
            ),
        }
    }
}

//! Output on Windows and macOS, whose own libraries need no package.

use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;
use crate::sync::lock;

/// It plays until it is dropped.
pub(super) struct Stream {
    _playing: cpal::Stream,
    rate: u32,
}

pub(super) fn may_exist() -> bool {
    true
}

impl Stream {
    /// Both systems mix in `f32`.
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Result<Self> {
        let device = cpal::default_host().default_output_device().context("no device")?;
        let config: cpal::StreamConfig = device.default_output_config()?.into();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut mixer = lock(&mixer);
            buffer.chunks_mut(channels).for_each(|frame| frame.fill(mixer.next_sample()));
        };
        let playing = device.build_output_stream(config, fill, drop, None)?;
        playing.play()?;
        Ok(Self { _playing: playing, rate })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }
}

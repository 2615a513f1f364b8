"""Renders every score and effect into godot_project/audio. See docs/sound.md."""

import math
import os
import subprocess
import tempfile
from pathlib import Path

import mido
import numpy as np
import soundfile
from effects import RATE, RECIPES, Wave, clock
from scipy import signal

SOURCES = Path(__file__).resolve().parent
AUDIO = SOURCES.parents[1] / "godot_project/audio"
SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))

# Levels in dB below full scale, of the loudest 3 s of music and the loudest 0.1 s of an effect.
MUSIC_LEVEL = -20.0
EFFECT_LEVEL = -16.0
PEAK_LEVEL = -2.0
EFFECT_SECONDS = 1.3
# Sounds that come often sit further back.
EFFECT_TRIMS = {
    "ui_hover": -15,
    "card_hover": -17,
    "card_draw": -9,
    "die_bounce": -6,
    "die_throw": -6,
    "hop": -6,
    "ui_click": -5,
    "ui_back": -5,
    "card_play": -4,
    "refused": -4,
    "sit_out": -4,
}


def perform(score: Path, scratch: Path) -> tuple[Wave, int]:
    """A score's dry stereo sound, and the number of frames up to its last bar line."""
    midi, wav = scratch / "score.mid", scratch / "score.wav"
    log = subprocess.check_output(["abc2midi", score, "-o", midi], text=True)
    if "Error" in log or "Warning" in log:
        raise SystemExit(f"{score}:\n{log}")
    dry = ["-niq", "-R0", "-C0", "-O", "float", "-r", str(RATE)]
    subprocess.run(["fluidsynth", *dry, "-F", str(wav), str(SOUNDFONT), str(midi)], check=True)
    events = mido.MidiFile(midi)
    first = {event.type: event for event in reversed(list(events))}
    metre = first["time_signature"]
    bar = first["set_tempo"].tempo / 1e6 * 4 * metre.numerator / metre.denominator
    # The soundfont's shakers are harsh at the very top.
    wave = signal.sosfilt(
        signal.butter(2, 10000, fs=RATE, output="sos"), soundfile.read(wav)[0].T
    ).T
    return wave, round(round(events.length / bar) * bar * RATE)


def high_pass(wave: Wave, hertz: float) -> Wave:
    return signal.sosfilt(signal.butter(2, hertz, "high", fs=RATE, output="sos"), wave, axis=0)


def reverberate(wave: Wave, seconds: float, wet: float) -> Wave:
    """Adds an open valley: a decaying tail of noise, without mud or hiss."""
    time = clock(seconds)[:, None]
    tail = np.random.default_rng(1).standard_normal((len(time), wave.shape[1]))
    tail = signal.sosfilt(
        signal.butter(1, [250, 4000], "band", fs=RATE, output="sos"), tail, axis=0
    )
    tail *= np.exp(-7 * time / seconds) * np.clip((time - 0.015) / 0.03, 0, 1)
    tail *= wet / np.sqrt((tail**2).sum(axis=0))
    tail[0] = 1
    return high_pass(signal.fftconvolve(wave, tail, axes=0), 45)


def fold(wave: Wave, length: int) -> Wave:
    """Lays what rings past the end onto the start, so that the loop has no seam."""
    laps = math.ceil(len(wave) / length)
    return np.pad(wave, ((0, laps * length - len(wave)), (0, 0))).reshape(laps, length, 2).sum(0)


def trim(wave: Wave) -> Wave:
    """Cuts the silence off both ends, and fades what is left to zero."""
    size = np.abs(wave).max(axis=1)
    heard = np.flatnonzero(size > size.max() / 150)
    wave = wave[heard[0] : heard[-1]]
    edges = [0, 16, 0.75 * len(wave), len(wave) - 1]
    return wave * np.interp(np.arange(len(wave)), edges, [0, 1, 1, 0])[:, None]


def level(wave: Wave, decibels: float, seconds: float) -> Wave:
    """Sets the loudest stretch to a level. Deep bass is not counted: the ear barely does."""
    power = (high_pass(wave, 100) ** 2).mean(axis=1)
    window = np.ones(round(seconds * RATE))
    loudest = np.sqrt(signal.fftconvolve(power, window / len(window)).max())
    return wave * min(10 ** (decibels / 20) / loudest, 10 ** (PEAK_LEVEL / 20) / np.abs(wave).max())


def write_music(name: str, wave: Wave, scratch: Path) -> None:
    wav, ogg = scratch / "master.wav", AUDIO / f"music/{name}.ogg"
    soundfile.write(wav, level(wave, MUSIC_LEVEL, 3), RATE, "PCM_24")
    subprocess.run(["oggenc", "-Q", "-q4", "--serial", "1", "-o", ogg, wav], check=True)


def write_effect(name: str, mono: Wave) -> None:
    wave = trim(reverberate(mono[:, None], 0.45, 0.1)[: round(EFFECT_SECONDS * RATE)])
    wave = level(wave, EFFECT_LEVEL + EFFECT_TRIMS.get(name, 0), 0.1)
    soundfile.write(AUDIO / f"effects/{name}.wav", wave, RATE, "PCM_16")


def render(scratch: Path) -> None:
    for score in SOURCES.glob("themes/*.abc"):
        wave, length = perform(score, scratch)
        write_music(score.stem, fold(reverberate(wave, 2.2, 0.42), length), scratch)
    for score in SOURCES.glob("stingers/*.abc"):
        write_music(score.stem, trim(reverberate(perform(score, scratch)[0], 2.2, 0.42)), scratch)
    for score in SOURCES.glob("cues/*.abc"):
        write_effect(score.stem, perform(score, scratch)[0].mean(axis=1))
    for name, recipe in RECIPES.items():
        write_effect(name, recipe())


if __name__ == "__main__":
    if not SOUNDFONT.is_file():
        raise SystemExit(f"No soundfont at {SOUNDFONT}. Set SOUNDFONT to FluidR3_GM.sf2.")
    with tempfile.TemporaryDirectory() as folder:
        render(Path(folder))

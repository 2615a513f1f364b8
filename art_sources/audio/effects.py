"""The synthesised sound effects: one recipe each, built from tones and filtered noise."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
Wave = NDArray[np.float64]


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def glide(points: Sequence[float], seconds: float) -> Wave:
    """A curve through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def tone(hertz: Sequence[float], seconds: float) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(glide(hertz, seconds)) / RATE)


def noise(hertz: Sequence[float], seconds: float, octaves: float = 0.6) -> Wave:
    """A band of noise whose centre glides. It is seeded, so that every render is the same."""
    length = len(clock(seconds))
    white = np.random.default_rng(length).standard_normal(length + 1024)
    bins, times, spectrum = signal.stft(white, RATE, nperseg=1024)
    centre = np.interp(times, np.linspace(0, seconds, len(hertz)), hertz)
    spectrum *= np.exp(-0.5 * (np.log2((bins[:, None] + 1) / centre) / octaves) ** 2)
    band: Wave = signal.istft(spectrum, RATE)[1][:length]
    return band / (2 * band.std())


def struck(wave: Wave, attack: float = 0.001) -> Wave:
    """A sharp start that dies away."""
    rise = np.minimum(np.arange(len(wave)) / (attack * RATE), 1)
    fall = np.exp(np.linspace(0, -5, len(wave)))
    return wave * rise * (fall - fall[-1])


def swell(wave: Wave, peak: float) -> Wave:
    """Rises to a peak, given as a share of the length, and falls again."""
    return wave * np.interp(np.linspace(0, 1, len(wave)), [0, peak, 1], [0, 1, 0]) ** 1.5


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Adds layers of (start in seconds, gain, wave)."""
    padded = [np.pad(gain * wave, (round(start * RATE), 0)) for start, gain, wave in layers]
    total = np.zeros(max(map(len, padded)))
    for wave in padded:
        total[: len(wave)] += wave
    return total


def bar(hertz: float, seconds: float, overtones: Sequence[float] = (1, 3.9)) -> Wave:
    """A struck bar: its higher modes are weaker and die sooner."""
    modes = enumerate(overtones, 1)
    return mix(*((0, n**-1.5, struck(tone([hertz * ratio], seconds / n))) for n, ratio in modes))


def knock(hertz: float) -> Wave:
    """Wood on stone."""
    tick = struck(noise([hertz * 3], 0.015))
    return mix((0, 1, bar(hertz, 0.07, (1, 1.7, 2.9))), (0, 0.5, tick))


def thump(hertz: float, seconds: float) -> Wave:
    """A low blow, saturated so that small speakers carry it."""
    return np.tanh(2.5 * struck(tone([hertz * 2, hertz, hertz * 0.8, hertz * 0.7], seconds)))


def scatter(count: int, seconds: float, grain: Callable[[float], Wave]) -> Wave:
    """Grains at random moments, ever fainter. `grain` makes one from a number in 0..1."""
    draws = np.random.default_rng(count).random((count, 2))
    return mix(*((when * seconds, 1 - 0.85 * when, grain(kind)) for when, kind in draws))


def clash_air() -> Wave:
    """A gust that whistles as it passes."""
    gust = swell(noise([500, 1700, 1300, 800, 500], 0.8), 0.18)
    whistle = swell(noise([800, 1500, 1750, 1300, 1000], 0.8, 0.04), 0.3)
    return mix((0, 1, gust), (0, 0.7, whistle))


def clash_earth() -> Wave:
    """A boulder lands, and rubble follows."""
    rubble = scatter(22, 0.55, lambda kind: struck(noise([300 + 900 * kind], 0.04 + 0.04 * kind)))
    rumble = struck(noise([220, 110, 80], 0.85), 0.01)
    crack = struck(noise([900, 300], 0.14, 1))
    return mix((0, 0.8, thump(72, 0.45)), (0, 0.7, rumble), (0, 0.8, crack), (0.07, 0.4, rubble))


def clash_energy() -> Wave:
    """A zap, and the buzz of an arc."""
    zap = struck(tone([3600, 1200, 500, 260, 160], 0.2))
    arc = np.sin(7 * tone([130, 110, 98], 0.65) + 2 * np.pi * 990 * clock(0.65))
    flicker = 0.65 + 0.35 * np.tanh(4 * tone([34, 19], 0.65))
    sparks = scatter(9, 0.35, lambda kind: struck(tone([3000 + 3000 * kind, 1800], 0.03)))
    return mix((0, 0.8, zap), (0.03, 1, struck(arc * flicker, 0.02)), (0.05, 0.3, sparks))


def clash_fire() -> Wave:
    """A flame catches, roars and crackles."""
    flutter = 1 + 0.4 * tone([23, 11, 17], 0.8)
    roar = swell(noise([180, 750, 450, 300, 200], 0.8, 1) * flutter, 0.1)
    hiss = swell(noise([3000, 5000], 0.7), 0.15)
    embers = scatter(40, 0.8, lambda kind: struck(noise([1800 + 3500 * kind], 0.004 + kind / 100)))
    return mix((0, 1, roar), (0, 0.12, hiss), (0.05, 1.1, embers))


def clash_water() -> Wave:
    """A plunge, its splash, and bubbles."""

    def bubble(size: float) -> Wave:
        hertz = 1500 - 1100 * size
        return struck(tone([hertz, hertz * 1.3, hertz * 2.1], 0.05 + 0.07 * size), 0.003)

    plunge = struck(tone([180, 380, 750], 0.18), 0.003)
    splash = struck(noise([1800, 3800, 3000], 0.55, 0.8), 0.025)
    return mix((0, 1, plunge), (0.02, 0.55, splash), (0.08, 0.55, scatter(24, 0.6, bubble)))


def clash_draw() -> Wave:
    """Two equal blows glance off each other."""
    clink = bar(660, 0.45, (1, 1.51, 2.76, 4.1))
    return mix((0, 0.6, knock(330)), (0, 1, clink), (0.11, 0.8, clink))


def die_throw() -> Wave:
    """A rattle in the hand, then the toss."""
    rattle = [(0.04 * n, 0.8, knock(hertz)) for n, hertz in enumerate((1250, 1600, 1100, 1450))]
    return mix(*rattle, (0.1, 0.35, swell(noise([700, 2200], 0.25), 0.4)))


def card_play() -> Wave:
    """A swish, and a slap on the table."""
    slap = mix((0, 1, struck(noise([1500, 700], 0.08, 1))), (0, 0.5, thump(150, 0.09)))
    return mix((0, 0.4, swell(noise([1500, 3500], 0.09), 0.6)), (0.07, 1, slap))


def card_draw() -> Wave:
    """Paper slides off the deck, and its edge flicks free."""
    slide = swell(noise([1600, 2600, 4500], 0.17), 0.6)
    return mix((0, 0.7, slide), (0.14, 0.8, struck(noise([3000], 0.03))))


def hurt() -> Wave:
    """A punch, and a small yelp."""
    yelp = struck(np.tanh(2 * tone([520, 440, 300, 220], 0.26)), 0.01)
    return mix((0, 1, thump(110, 0.2)), (0, 0.8, struck(noise([1400], 0.07, 1))), (0.03, 0.5, yelp))


RECIPES: dict[str, Callable[[], Wave]] = {
    "ui_hover": lambda: bar(1319, 0.05),
    "ui_click": lambda: mix((0, 0.6, knock(659)), (0.035, 1, bar(880, 0.15))),
    "ui_back": lambda: mix((0, 1, bar(659, 0.1)), (0.06, 1, bar(440, 0.17))),
    "refused": lambda: mix(
        (0, 1, bar(233, 0.14, (1, 1.06, 3))), (0.11, 1, bar(196, 0.22, (1, 1.06, 3)))
    ),
    "die_throw": die_throw,
    "die_bounce": lambda: mix((0, 1, knock(950)), (0, 0.3, thump(190, 0.06))),
    "hop": lambda: swell(tone([260, 440, 620, 720], 0.13), 0.15),
    "card_hover": lambda: swell(noise([2400, 3800], 0.06), 0.25),
    "card_play": card_play,
    "card_draw": card_draw,
    "clash_air": clash_air,
    "clash_earth": clash_earth,
    "clash_energy": clash_energy,
    "clash_fire": clash_fire,
    "clash_water": clash_water,
    "clash_draw": clash_draw,
    "hurt": hurt,
}

extends RefCounted
## Measures recorded sound.

const SILENCE := 0.00001
## 5 ms.
const GAP_FRAMES := 220
## How far either side of the expected seam a click is looked for.
const SEAM_FRAMES := 16


static func peak(sound: PackedVector2Array) -> float:
	var highest := 0.0
	for frame in sound:
		highest = maxf(highest, maxf(absf(frame.x), absf(frame.y)))
	return highest


static func rms(sound: PackedVector2Array) -> float:
	var energy := 0.0
	for frame in sound:
		energy += frame.length_squared() / 2.0
	return sqrt(energy / maxi(sound.size(), 1))


static func from_onset(sound: PackedVector2Array) -> PackedVector2Array:
	for index in sound.size():
		if sound[index].length() > SILENCE:
			return sound.slice(index)
	return PackedVector2Array()


## Whether any 5 ms are 26 dB below the whole.
static func has_gap(sound: PackedVector2Array) -> bool:
	var quietest := INF
	for start in range(0, sound.size() - GAP_FRAMES, GAP_FRAMES >> 1):
		quietest = minf(quietest, rms(sound.slice(start, start + GAP_FRAMES)))
	return quietest <= rms(sound) / 20.0


## Whether the wave bends over twice as sharply at the seam as anywhere in the 25 ms before it.
static func has_click(sound: PackedVector2Array, seam: int) -> bool:
	var start := seam - SEAM_FRAMES
	var usual := _sharpest_bend(sound.slice(start - 5 * GAP_FRAMES, start))
	return _sharpest_bend(sound.slice(start, seam + SEAM_FRAMES)) > 2.0 * usual


static func _sharpest_bend(sound: PackedVector2Array) -> float:
	var sharpest := 0.0
	for index in range(2, sound.size()):
		var bend := sound[index] - 2.0 * sound[index - 1] + sound[index - 2]
		sharpest = maxf(sharpest, bend.length())
	return sharpest

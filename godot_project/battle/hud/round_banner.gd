class_name RoundBanner
extends Control
## The woven band that opens a round.

var _motion: Tween


## Both texts come translated.
func announce(title: String, detail: String) -> Tween:
	%Title.text = title
	%Detail.text = detail
	modulate.a = 0.0
	show()
	_motion = Pace.replace(_motion, self)
	_motion.tween_property(self, ^"modulate:a", 1.0, 0.14)
	if not Pace.reduced_motion:
		var unroll := _motion.parallel().tween_property(self, ^"scale:y", 1.0, 0.2).from(0.2)
		unroll.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	_motion.tween_interval(0.55)
	_motion.tween_property(self, ^"modulate:a", 0.0, 0.15)
	_motion.tween_callback(hide)
	return _motion


func dismiss() -> void:
	Pace.stop(_motion)
	scale = Vector2.ONE
	hide()

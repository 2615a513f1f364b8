shader_type canvas_item;
// Rounds off the shoulders, and lets ears and crests stand out of the disc.

#include "res://art/shading.gdshaderinc"

void fragment() {
	float reach = length(UV - 0.5);
	float inside = ramp(0.5, 0.5 - fwidth(reach), reach);
	COLOR.a *= UV.y < 0.5 ? 1.0 : inside;
}

shader_type canvas_item;
// Rounds off the shoulders, and lets ears and crests stand out of the disc.

void fragment() {
	float reach = length(UV - 0.5);
	float inside = 1.0 - smoothstep(0.5 - fwidth(reach), 0.5, reach);
	COLOR.a *= UV.y < 0.5 ? 1.0 : inside;
}

// A bank of drifting mist on an upright quad.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://art/shading.gdshaderinc"

global uniform float wind_time;
uniform vec4 color : source_color;
uniform float billows = 20.0;

varying float along;

void vertex() {
	along = UV.x * billows + MODEL_MATRIX[3].z;
}

void fragment() {
	float drift = wind_time * 0.12;
	float swell = sin(along - drift) * 0.5 + sin(along * 2.3 + drift * 1.7) * 0.3;
	float height = abs(UV.y - 0.5 + 0.08 * sin(along * 1.4 + drift)) * 2.0;
	ALBEDO = color.rgb;
	ALPHA = color.a * ramp(0.84, 0.0, height) * (0.55 + swell * 0.55) * sin(UV.x * PI);
}

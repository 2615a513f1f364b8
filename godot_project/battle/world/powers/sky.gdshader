// Lies over the whole world: rain, the motes of any other weather, and a global status's glow.
shader_type canvas_item;

#include "res://art/shading.gdshaderinc"

global uniform float wind_time;
uniform float rain = 0.0;
uniform float motes = 0.0;
uniform float glow = 0.0;
uniform vec3 mote_tint : source_color = vec3(1.0);
uniform vec3 glow_tint : source_color = vec3(1.0);

float chance(float seed) {
	return fract(sin(seed * 12.9898) * 43758.5453);
}

void fragment() {
	vec2 at = UV * vec2(SCREEN_PIXEL_SIZE.y / SCREEN_PIXEL_SIZE.x, 1.0);
	vec4 color = vec4(0.13, 0.2, 0.33, rain * mix(0.58, 0.12, smoothstep(0.0, 0.5, UV.y)));

	float lane = (at.x + at.y * 0.22) * 46.0;
	float luck = chance(floor(lane));
	float fall = fract(at.y * 2.2 - wind_time * (2.4 + luck) + luck * 17.0);
	float streak = ramp(0.09, 0.02, abs(fract(lane) - 0.5)) * smoothstep(0.8, 1.0, fall);
	color = over(color, vec3(0.85, 0.94, 1.0), rain * streak * 0.75);

	float column = (at.x + 0.015 * sin(at.y * 9.0 + wind_time)) * 14.0;
	float drift = fract(at.y * 4.0 - wind_time * 0.3 + chance(floor(column)) * 9.0);
	float mote = length(vec2(fract(column) - 0.5, (drift - 0.5) * 3.5));
	color = over(color, mote_tint, motes * (0.1 + 0.8 * ramp(0.09, 0.05, mote)));

	float edge = smoothstep(0.38, 0.75, length(UV - 0.5));
	COLOR = over(color, glow_tint, glow * edge * (0.55 + 0.1 * sin(wind_time * 4.0)));
}

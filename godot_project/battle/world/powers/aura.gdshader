// What a beast is under, on a quad that faces the camera: flames, a bubble, rays or circling motes.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://art/shading.gdshaderinc"

global uniform float wind_time;
uniform float flames = 0.0;
uniform float bubble = 0.0;
uniform float rays = 0.0;
uniform float motes = 0.0;
uniform vec3 tint : source_color = vec3(1.0);

// Below 1 within a tongue of flame that stands on the origin.
float tongue(vec2 at, float height, float phase) {
	float rise = at.y / max(height * (1.0 + 0.18 * sin(wind_time * 9.0 + phase)), 0.001);
	float sway = 0.05 * rise * sin(rise * 5.0 - wind_time * 8.0 + phase);
	float width = 0.3 * sqrt(max(rise, 0.0)) * max(1.0 - rise, 0.0);
	return width > 0.0 ? abs(at.x + sway) / max(width, 0.00001) : 9.0;
}

void fragment() {
	vec2 at = (UV - 0.5) * vec2(2.0, -2.0);
	float radius = length(at);
	float angle = angle_of(at);
	vec4 color = vec4(tint, 0.0);

	float spokes = smoothstep(-0.2, 0.2, sin(angle * 10.0 + wind_time));
	color = over(color, tint, rays * ramp(1.0, 0.55, radius) * (0.35 + 0.65 * spokes));

	float inside = ramp(0.83, 0.81, radius);
	float rim = pow(clamp(radius / 0.82, 0.0, 1.0), 6.0);
	float gleam = ramp(0.04, 0.02, abs(radius - 0.68)) * ramp(0.4, 0.3, abs(angle - 2.2));
	color = over(color, mix(vec3(0.4, 0.75, 1.0), vec3(1.0), max(rim * rim, gleam)),
			bubble * inside * min(0.16 + 0.8 * rim + gleam, 1.0));

	float fire = 9.0;
	for (int index = -2; index <= 2; index++) {
		float side = float(index);
		vec2 foot = vec2(side * 0.21, -0.66 + 0.03 * side * side);
		fire = min(fire, tongue(at - foot, 0.36 + 0.09 * side * side, side * 2.1));
	}
	color = over(color, mix(vec3(1.0, 0.9, 0.35), vec3(1.0, 0.36, 0.12), smoothstep(0.4, 0.55, fire)),
			flames * ramp(1.05, 0.9, fire));

	float around = (fract((angle + wind_time * 1.4) * 7.0 / TAU) - 0.5) * TAU / 7.0;
	color = over(color, tint, motes * ramp(0.08, 0.06, length(vec2(around * 0.66, radius - 0.66))));

	ALBEDO = color.rgb;
	ALPHA = color.a;
}

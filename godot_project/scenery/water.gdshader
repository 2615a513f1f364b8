// Faceted water. A vertex's red is 0 in the middle of the lagoon and 1 at its shore.
shader_type spatial;
render_mode specular_disabled;

#include "res://art/shading.gdshaderinc"

global uniform float wind_time;
uniform vec3 deep : source_color;
uniform vec3 shallow : source_color;
uniform vec3 foam : source_color;

varying vec2 plan;

// The distance to the nearest of a field of wandering points, and that point's own number.
vec2 nearest_cell(vec2 at) {
	vec2 best = vec2(9.0, 0.0);
	for (int index = 0; index < 4; index++) {
		vec2 cell = floor(at - 0.5) + vec2(float(index % 2), float(index / 2));
		vec2 seed = fract(sin(cell * mat2(vec2(12.7, 31.1), vec2(26.9, 18.3))) * 437.5);
		float away = length(cell + 0.5 + 0.24 * sin(wind_time * 0.5 + seed * TAU) - at);
		best = away < best.x ? vec2(away, seed.x) : best;
	}
	return best;
}

void vertex() {
	plan = VERTEX.xz;
	VERTEX.y += 0.02 * sin(wind_time + VERTEX.x * 0.9 + VERTEX.z * 1.3);
}

void fragment() {
	float shore = COLOR.r;
	vec2 cell = nearest_cell(plan * mat2(vec2(0.7, 0.45), vec2(-0.3, 1.15)));
	float shimmer = sin(wind_time * 0.9 + cell.y * TAU);
	float shallows = max(smoothstep(0.55, 1.0, shore), ramp(0.4, 0.15, shore) * 0.7);
	vec3 color = mix(deep, shallow, shallows) + shimmer * 0.016;

	float sway = sin(plan.x * 1.3 + wind_time * 0.7) * sin(plan.y * 1.1 - wind_time * 0.5);
	float lap = shore + sway * 0.008;
	float froth = smoothstep(0.962, 0.966, lap);
	froth += smoothstep(0.9, 0.96, lap) * smoothstep(0.75, 0.9, sin(lap * 150.0 - wind_time * 1.4)) * 0.6;

	vec2 streak = nearest_cell(plan * vec2(0.55, 1.3) + 7.0);
	float glint = ramp(0.1, 0.07, streak.x) * max(sin(wind_time * 1.3 + streak.y * 40.0), 0.0);
	ALBEDO = mix(color, foam, min(froth + glint * 0.45, 1.0));
}

// Rings and sparks that spread from the middle of a quad, as progress runs from 0 to 1.
shader_type spatial;
render_mode unshaded, depth_draw_never, cull_disabled;

#include "res://art/shading.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0);
uniform float progress = 1.0;
uniform float rings = 1.0;
uniform float sparks = 1.0;

void fragment() {
	vec2 at = UV * 2.0 - 1.0;
	float radius = length(at);
	float front = 0.92 * (1.0 - pow(max(1.0 - progress, 0.0), 2.5));
	float ink = 0.0;
	for (float ring = 0.0; ring < rings; ring++) {
		float width = 0.05 * (1.0 - progress) + 0.008;
		ink = max(ink, ramp(width, width * 0.6, abs(radius - front * (0.82 - ring * 0.22))));
	}
	float turn = angle_of(at) * 9.0 / TAU;
	float reach = front * (0.75 + 0.25 * sin(floor(turn) * 7.0));
	vec2 spark = vec2((fract(turn) - 0.5) * TAU / 9.0 * radius, radius - reach);
	float star = sqrt(abs(spark.x)) + sqrt(abs(spark.y));
	float gleam = sparks * ramp(0.42, 0.38, star + 0.15 * progress);
	ALBEDO = mix(tint, vec3(1.0), gleam * 0.5);
	ALPHA = max(max(ink, gleam), 0.5 * ramp(front, 0.0, radius) * (1.0 - progress))
			* ramp(1.0, 0.7, progress) * step(0.001, progress);
}

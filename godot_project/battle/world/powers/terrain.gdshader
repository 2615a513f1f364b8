// Cushions and flowers that spread over the water along the ring of rocks.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://art/shading.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0);
uniform float growth = 0.0;
uniform vec2 radii = vec2(1.0);

varying vec2 plan;

vec2 scatter(vec2 cell) {
	return fract(sin(vec2(dot(cell, vec2(127.1, 311.7)), dot(cell, vec2(269.5, 183.3)))) * 43758.5453);
}

void vertex() {
	plan = VERTEX.xz;
}

void fragment() {
	vec2 grid = plan * 2.0;
	vec4 color = vec4(tint, 0.0);
	// From far to near, so that each cushion overlaps those behind it.
	for (int index = 0; index < 9; index++) {
		vec2 cell = floor(grid) + vec2(float(index % 3 - 1), float(index / 3 - 1));
		vec2 luck = scatter(cell);
		vec2 middle = cell + 0.2 + 0.6 * luck;
		float off_ring = abs(length(middle / 2.0 / max(radii, 0.001)) - 1.0);
		float size = growth * (0.65 + 0.3 * luck.x) * ramp(0.3, 0.15, off_ring);
		vec2 within = (grid - middle) / max(size, 0.001);
		vec3 paint = tint * (0.72 + 0.3 * luck.y);
		paint *= mix(1.12, 0.72, smoothstep(0.78, 0.86, length(within + vec2(0.1, 0.3))));
		float petal = step(0.72, luck.y) * ramp(0.24, 0.18, length(within + vec2(0.0, 0.2)));
		paint = mix(paint, luck.x > 0.5 ? vec3(1.0, 0.9, 0.45) : vec3(1.0, 0.75, 0.85), petal);
		color = mix(color, vec4(paint, 1.0), ramp(1.0, 0.92, length(within)));
	}
	ALBEDO = color.rgb;
	ALPHA = color.a;
}

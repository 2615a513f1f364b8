shader_type canvas_item;
// Dims what is behind it, with rays that spread from the podium.

#include "res://art/shading.gdshaderinc"

uniform vec4 shade : source_color = vec4(0.055, 0.125, 0.165, 0.93);
uniform vec4 glow : source_color = vec4(0.26, 0.78, 0.8, 1.0);
uniform vec2 origin = vec2(0.32, 0.62);

void fragment() {
	float aspect = SCREEN_PIXEL_SIZE.y / SCREEN_PIXEL_SIZE.x;
	vec2 away = (UV - origin) * vec2(aspect, 1.0);
	float ray = smoothstep(-0.04, 0.04, sin(angle_of(away) * 14.0));
	float nearness = 1.0 - smoothstep(0.0, 1.1, length(away));
	ray = mix(1.0, ray, smoothstep(0.02, 0.25, length(away)));
	COLOR = mix(shade, glow, nearness * nearness * (0.7 + 0.25 * ray));
}

// A round token with an element's shape, facing the camera.
shader_type spatial;
render_mode unshaded, depth_test_disabled;

#include "res://art/shading.gdshaderinc"

uniform vec3 tint : source_color;
uniform sampler2D shape : filter_linear_mipmap, repeat_disable;

void fragment() {
	float radius = length(UV - 0.5) * 2.0;
	float blur = fwidth(radius);
	vec2 at = (UV - 0.5) * 1.5 + 0.5;
	vec3 face = mix(tint, tint * 0.22, texture(shape, at).a);
	ALBEDO = mix(face, vec3(1.0), ramp(0.87 - blur, 0.87, radius));
	ALPHA = ramp(1.0, 1.0 - blur, radius);
}

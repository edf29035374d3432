#version 440
layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 color;
layout(std140, binding = 0) uniform Uniforms { mat4 qt_Matrix; float qt_Opacity; float time; };

void main() {
    vec2 p = qt_TexCoord0 * 10.0;
    float waves = sin(p.x + time) + sin(p.y + time / 2.0) + sin(p.x + p.y + time);
    float phase = 1.5708 * (waves + sin(2.0 * length(p - 5.0) - time));
    color = vec4(0.5 + 0.5 * sin(phase + vec3(0.0, 2.094, 4.189)), 1.0);
}

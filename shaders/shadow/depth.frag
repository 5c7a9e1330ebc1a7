// The true distance, in place of the projection's depth, is equally precise everywhere and on every face of a cube.

uniform sampler2D mainMap;
uniform float alphaCutoff;
in vec3 lightPoint;
in vec2 imagePoint;

void main() {
#ifdef ALPHA_CUTS
    if (texture(mainMap, imagePoint).a < alphaCutoff) discard;
#endif
#ifdef PARALLEL_RAYS
    gl_FragDepth = clamp(lightPoint.z, 0.0, 1.0);
#else
    gl_FragDepth = min(length(lightPoint), 1.0);
#endif
}

// The lighting equation (OpenGL 1.5, section 2.14), for any reflection model:
//     colour = ke + ka A + the sum over lights of  att spot (ka La + shadow (Ld diffuse + Ls specular))
// Flat and Gouraud shading run it in the vertex shader, so nothing here may use derivatives.

uniform vec3 ambient;
#if LIGHT_COUNT > 0
uniform Light lights[LIGHT_COUNT];
#endif

struct LightTerms {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
};

// They add up to the colour.
struct Terms {
    vec3 emission;
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    vec3 mirror;
};

LightTerms termsFrom(vec3 source, Light light, LightKind kind, Surface surface) {
    Incidence arriving = incidence(light, kind, source, surface.position);
    Reflection reflected = reflection(surface.material, surface.n, arriving.l, surface.v);
    float strength = arriving.attenuation * arriving.spot;
    return LightTerms(strength * light.ambient * surface.material.ambient,
                      strength * light.diffuse * reflected.diffuse,
                      strength * light.specular * reflected.specular);
}

LightTerms unshadowedTerms(Light light, LightKind kind, Surface surface) {
    if (kind.type != AREA) return termsFrom(light.position, light, kind, surface);

    LightTerms sum = LightTerms(vec3(0.0), vec3(0.0), vec3(0.0));
    float share = 1.0 / float(light.points);
    for (int i = 0; i < light.points; i++) {
        LightTerms one = termsFrom(areaPoint(light, i), light, kind, surface);
        sum.ambient += share * one.ambient;
        sum.diffuse += share * one.diffuse;
        sum.specular += share * one.specular;
    }
    return sum;
}

// lights[i], field by field: given the whole struct, some drivers load even the fields that nothing reads.
#define LIGHT(i) Light(lights[i].position, lights[i].direction, lights[i].ambient, lights[i].diffuse, \
    lights[i].specular, lights[i].attenuation, lights[i].width, lights[i].height, lights[i].range, \
    lights[i].cosCutoff, lights[i].cosInner, lights[i].exponent, lights[i].points)

// EACH_LIGHT calls this for every light that is on. `slot` is its place in `lights`.
#ifdef SHADOWS
#define SHADOW_MAP(i) ShadowMap(shadowMaps[i].worldToLight, shadowMaps[i].zoom, shadowMaps[i].layer, \
    shadowMaps[i].sourceRadius, shadowMaps[i].nearest)
#define LIGHT_TERMS(slot, kind) shadowed(unshadowedTerms(LIGHT(slot), kind, surface), SHADOW_MAP(slot), kind, surface)

LightTerms shadowed(LightTerms terms, ShadowMap map, LightKind kind, Surface surface) {
    bool isLit = largest(terms.diffuse + terms.specular) > 0.0;
    float visible = kind.shadow != 0 && isLit ? visibility(map, kind, surface.position, surface.smoothNormal) : 1.0;
    return LightTerms(terms.ambient, visible * terms.diffuse, visible * terms.specular);
}
#else
#define LIGHT_TERMS(slot, kind) unshadowedTerms(LIGHT(slot), kind, surface)
#endif

void add(inout Terms terms, LightTerms light) {
    terms.ambient += light.ambient;
    terms.diffuse += light.diffuse;
    terms.specular += light.specular;
}

Terms shade(Surface surface) {
    Material material = surface.material;
    Terms terms = Terms(material.emission, material.ambient * ambient, vec3(0.0), vec3(0.0), vec3(0.0));
#ifdef UNLIT
    terms = Terms(vec3(0.0), vec3(0.0), material.diffuse, vec3(0.0), vec3(0.0));
#endif

#define ADD_LIGHT(slot, kind) add(terms, LIGHT_TERMS(slot, kind));
    EACH_LIGHT(ADD_LIGHT)

#ifdef SKY_LIGHT
    Reflection fromSky = skyLight(material, surface.n, surface.v);
    add(terms, LightTerms(vec3(0.0), fromSky.diffuse, fromSky.specular));
#endif
#ifdef SKY_MIRROR
    float kept = 1.0 - material.reflectivity;
    vec3 mirror = material.reflectivity * skyRadiance(reflect(-surface.v, surface.n));
    terms = Terms(terms.emission, kept * terms.ambient, kept * terms.diffuse, kept * terms.specular, mirror);
#endif
    return terms;
}

vec3 total(Terms terms) {
    return terms.emission + terms.ambient + terms.diffuse + terms.specular + terms.mirror;
}

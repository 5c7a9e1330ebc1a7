// For `beforeScripts`: the least that WebGL2 promises. Each function is sent as text, so it stands alone.

/** Hides every extension but EXT_color_buffer_float, and fails a draw that needs what that one brings along. */
export function hideOptionalExtensions(): void {
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension, getSupportedExtensions } = gl;
  const isShown = (name: string) => name === "EXT_color_buffer_float";
  gl.getExtension = function (name) {
    return isShown(name) ? getExtension.call(this, name) : null;
  };
  gl.getSupportedExtensions = function () {
    return getSupportedExtensions.call(this).filter(isShown);
  };
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...parameters) {
      const ask = (what) => this.getFramebufferAttachmentParameter(this.DRAW_FRAMEBUFFER, this.COLOR_ATTACHMENT0, what);
      const blendsOffScreen = this.isEnabled(this.BLEND) && this.getParameter(this.DRAW_FRAMEBUFFER_BINDING);
      if (blendsOffScreen && ask(this.FRAMEBUFFER_ATTACHMENT_RED_SIZE) === 32) {
        console.error("Blending 32-bit floats needs EXT_float_blend.");
      }
      draw.apply(this, parameters);
    };
  }
}

export function hideAllExtensions(): void {
  WebGL2RenderingContext.prototype.getExtension = () => null;
  WebGL2RenderingContext.prototype.getSupportedExtensions = () => [];
}

/** Reports the minimums of OpenGL ES 3.0, tables 6.28 to 6.33, and logs an error for any use beyond them. */
export function keepToMinimumLimits(): void {
  const limits = {
    MAX_TEXTURE_SIZE: 2048,
    MAX_CUBE_MAP_TEXTURE_SIZE: 2048,
    MAX_RENDERBUFFER_SIZE: 2048,
    MAX_3D_TEXTURE_SIZE: 256,
    MAX_ARRAY_TEXTURE_LAYERS: 256,
    MAX_SAMPLES: 4,
    MAX_DRAW_BUFFERS: 4,
    MAX_COLOR_ATTACHMENTS: 4,
    MAX_VERTEX_ATTRIBS: 16,
    MAX_VARYING_VECTORS: 15,
    MAX_VERTEX_UNIFORM_VECTORS: 256,
    MAX_FRAGMENT_UNIFORM_VECTORS: 224,
    MAX_VERTEX_TEXTURE_IMAGE_UNITS: 16,
    MAX_TEXTURE_IMAGE_UNITS: 16,
    MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32,
  };
  const most: Record<string, number> = {};
  globalThis.mostUsed = most;
  const use = (limit: keyof typeof limits, ...amounts: number[]) => {
    const amount = Math.max(...amounts);
    most[limit] = Math.max(most[limit] ?? 0, amount);
    if (!(amount <= limits[limit])) console.error(`${limit} is ${limits[limit]}, and ${amount} was used.`);
  };

  const prototype = WebGL2RenderingContext.prototype;
  const { getParameter } = prototype;
  prototype.getParameter = function (name) {
    return Object.entries(limits).find(([key]) => this[key] === name)?.[1] ?? getParameter.call(this, name);
  };

  // Counts from above: each scalar takes a whole vector, and what #if leaves out of a stage counts all the same.
  const checkProgram = (gl: WebGL2RenderingContext, program: WebGLProgram) => {
    const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
    const uniforms = Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index));
    const typeNames = Object.keys(prototype).filter((name) => /SAMPLER_[23C]|^FLOAT_MAT/.test(name));
    const typeOf = ({ type }: WebGLActiveInfo) => typeNames.find((name) => gl[name] === type) ?? "";
    for (const shader of gl.getAttachedShaders(program)) {
      const isVertex = gl.getShaderParameter(shader, gl.SHADER_TYPE) === gl.VERTEX_SHADER;
      const source = gl.getShaderSource(shader).replace(/\/\/.*/g, "");
      let [samplers, vectors] = [0, 0];
      for (const uniform of uniforms) {
        if (!RegExp(`uniform [^;]*\\b${uniform.name.match(/\w+/)}\\b`).test(source)) continue;
        if (typeOf(uniform).includes("SAMPLER")) samplers += uniform.size;
        else vectors += uniform.size * Number(typeOf(uniform).match(/MAT(\d)/)?.[1] ?? 1);
      }
      use(isVertex ? "MAX_VERTEX_TEXTURE_IMAGE_UNITS" : "MAX_TEXTURE_IMAGE_UNITS", samplers);
      use(isVertex ? "MAX_VERTEX_UNIFORM_VECTORS" : "MAX_FRAGMENT_UNIFORM_VECTORS", vectors);
      if (isVertex) continue;
      const varyings = new Map<string, number>();
      for (const [, type, names] of source.matchAll(
        /^\s*(?:flat |centroid )*(?:in|VARYING) +(?:\w+p )?(\w+) ([^;]+);/gm,
      )) {
        for (const [, name, length = 1] of names.matchAll(/(\w+)(?:\[(\w+)\])?/g)) {
          varyings.set(name, Number(type.match(/mat(\d)/)?.[1] ?? 1) * Number(length));
        }
      }
      const total = [...varyings.values()].reduce((sum, each) => sum + each, 0);
      use("MAX_VARYING_VECTORS", total);
    }
  };

  const useVolume = (gl: WebGL2RenderingContext, target, _levels, _format, width, height, depth) => {
    if (target === gl.TEXTURE_3D) return use("MAX_3D_TEXTURE_SIZE", width, height, depth);
    use("MAX_TEXTURE_SIZE", width, height);
    use("MAX_ARRAY_TEXTURE_LAYERS", depth);
  };
  const useAttachment = (gl: WebGL2RenderingContext, _target, attachment) =>
    attachment < gl.DEPTH_ATTACHMENT && attachment >= gl.COLOR_ATTACHMENT0
      ? use("MAX_COLOR_ATTACHMENTS", attachment - gl.COLOR_ATTACHMENT0 + 1)
      : undefined;
  const checks = {
    linkProgram: checkProgram,
    texStorage2D: (_gl, _target, _levels, _format, width, height) => use("MAX_TEXTURE_SIZE", width, height),
    texImage2D: (_gl, _target, _level, _format, width, height, ...rest) =>
      rest.length > 1 ? use("MAX_TEXTURE_SIZE", width, height) : use("MAX_TEXTURE_SIZE", rest[0].width, rest[0].height),
    texStorage3D: useVolume,
    texImage3D: useVolume,
    renderbufferStorage: (_gl, _target, _format, width, height) => use("MAX_RENDERBUFFER_SIZE", width, height),
    renderbufferStorageMultisample(_gl, _target, samples, _format, width, height) {
      use("MAX_SAMPLES", samples);
      use("MAX_RENDERBUFFER_SIZE", width, height);
    },
    // The canvas is a renderbuffer too, which a browser would shrink without a word.
    viewport: (gl) => use("MAX_RENDERBUFFER_SIZE", gl.canvas.width, gl.canvas.height),
    drawBuffers: (_gl, buffers) => use("MAX_DRAW_BUFFERS", buffers.length),
    framebufferTexture2D: useAttachment,
    framebufferTextureLayer: useAttachment,
    framebufferRenderbuffer: useAttachment,
    enableVertexAttribArray: (_gl, index) => use("MAX_VERTEX_ATTRIBS", index + 1),
    activeTexture: (gl, unit) => use("MAX_COMBINED_TEXTURE_IMAGE_UNITS", unit - gl.TEXTURE0 + 1),
  };
  for (const [name, check] of Object.entries(checks)) {
    const original = prototype[name];
    prototype[name] = function (...parameters) {
      original.apply(this, parameters);
      check(this, ...parameters);
    };
  }
}

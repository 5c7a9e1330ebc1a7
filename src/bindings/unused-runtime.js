// Takes the place of parts of Emscripten's runtime that a figure never uses, but that Embind would keep in it.
addToLibrary({
  // Only for the message about a type that was never bound. The real one brings printf along.
  $getTypeName__deps: [],
  $getTypeName: (type) => type,
  // No function is overloaded, and every type is bound. The full module has the same bindings, and checks both.
  $exposePublicSymbol__deps: [],
  $exposePublicSymbol: (_name, _value, _argumentCount) => {},
  $replacePublicSymbol__deps: [],
  $replacePublicSymbol: (name, value, _argumentCount) => {
    Module[name] = value;
  },
  // The browser has its own UTF-8 encoder.
  $lengthBytesUTF8: (text) => new TextEncoder().encode(text).length,
  $stringToUTF8Array: (text, heap, start, room) => {
    const { written } = new TextEncoder().encodeInto(text, heap.subarray(start, start + room - 1));
    heap[start + written] = 0;
    return written;
  },
  // gl/program.cpp asks only for numbers that WebGL has, and for uniforms by the names that it lists.
  glGetProgramiv: (program, name, result) => {
    HEAP32[result >> 2] = GLctx.getProgramParameter(GL.programs[program], name);
  },
  glGetUniformLocation__deps: ["$UTF8ToString"],
  glGetUniformLocation: (id, name) => {
    const program = GL.programs[id];
    program.locations ??= [];
    return program.locations.push(GLctx.getUniformLocation(program, UTF8ToString(name))) - 1;
  },
  $webglGetUniformLocation: (location) => GLctx.currentProgram.locations[location],
  // No wide string or 64-bit integer crosses to JavaScript.
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: (_type, _size, _name) => {},
  _embind_register_bigint__deps: [],
  _embind_register_bigint: (_type, _name, _size, _min, _max) => {},
  // Every texture that C++ uploads is four bytes a pixel, in the heap.
  glTexImage2D__deps: [],
  glTexImage2D: (target, level, storage, width, height, border, format, type, pixels) =>
    GLctx.texImage2D(target, level, storage, width, height, border, format, type, HEAPU8, pixels),
  // Only abort() comes here, by way of signal handlers.
  _setitimer_js__deps: [],
  _setitimer_js: (_which, _milliseconds) => 0,
});

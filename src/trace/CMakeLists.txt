# The path tracer. core/ needs no GL, and worker/ is the module that builds large BVHs off the page's thread.
sources_in(core_sources trace/core)
add_library(trace_core STATIC ${core_sources})
target_link_libraries(trace_core PUBLIC scene)

if(EMSCRIPTEN)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(trace STATIC ${sources})
  target_link_libraries(trace PUBLIC trace_core)
  # These two loop over every triangle.
  set_source_files_properties(core/bvh.cpp mesh_tables.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

  add_executable(bvh worker/bvh_module.cpp core/bvh.cpp)
  target_link_libraries(bvh PRIVATE common)
  target_link_options(bvh PRIVATE -O2 --no-entry -sENVIRONMENT=worker -sEXPORT_ES6 -sMALLOC=emmalloc
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile -sEXPORTED_RUNTIME_METHODS=HEAPU8)
else()
  target_link_libraries(dump_shaders PRIVATE trace_core)
  add_unit_tests(trace trace_core native_scene)
endif()

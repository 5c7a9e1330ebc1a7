# The two modules that draw. They link the same sources; the full one links more of them.
if(NOT EMSCRIPTEN)
  return()
endif()

sources_in(shared_sources gl render)
file(GLOB shared_bindings CONFIGURE_DEPENDS *.cpp)
add_library(renderer OBJECT ${shared_sources} ${shared_bindings})
target_link_libraries(renderer PUBLIC scene)

function(add_module name)
  sources_in(sources bindings/${name})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE renderer ${ARGN})
  target_link_options(${name} PRIVATE $<IF:$<BOOL:${QUICK_LINK}>,-O1,-Oz>
    -sENVIRONMENT=web -sEXPORT_ES6 -sMALLOC=emmalloc -sSTACK_SIZE=512KB
    -sMAXIMUM_MEMORY=2GB -sINCOMING_MODULE_JS_API=wasmBinary,locateFile -sTEXTDECODER=2 -sPOLYFILL=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0
    -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_POOL_TEMP_BUFFERS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)
endfunction()

add_module(figure table_without_help)
# The browser's sine and power are a little slower to call than C's, and cost no bytes.
target_link_options(figure PRIVATE -sJS_MATH)
target_link_options(figure PRIVATE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/unused-runtime.js)
set_target_properties(figure PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/unused-runtime.js)
# It is small enough to compile at once, which leaves out Emscripten's own downloading.
target_link_options(figure PRIVATE -sWASM_ASYNC_COMPILATION=0)
# Closure saves a few kilobytes and takes a few seconds, which is worth it for the figure alone.
if(NOT QUICK_LINK)
  target_link_options(figure PRIVATE --closure=1)
endif()
# The names stay until the split, and functions stay apart, so that it can tell which of them to move.
target_link_options(figure PRIVATE --profiling-funcs -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=4)
execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(TARGET figure POST_BUILD
  COMMAND ${NODE} tools/site/split-figure.ts ${binaryen}/bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/figure.wasm
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# Each of these folders, where it exists, makes a library of its name.
set(full_libraries "")
foreach(folder overlay explain trace code)
  if(EXISTS "${PROJECT_SOURCE_DIR}/src/${folder}/CMakeLists.txt")
    list(APPEND full_libraries ${folder})
  endif()
endforeach()
add_module(full table ${full_libraries})

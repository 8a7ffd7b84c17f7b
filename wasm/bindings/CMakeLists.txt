# Each module is NAME.cpp here, and becomes NAME.js, NAME.d.ts and NAME-bytes.ts in wasm/built.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/wasm/built)
find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)

add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0) # Embind needs this without RTTI.
add_link_options(
  -fno-exceptions
  -fno-rtti
  -lembind
  -sEMBIND_AOT
  -sDYNAMIC_EXECUTION=0 # A strict CSP forbids `new Function`.
  -sMODULARIZE
  -sEXPORT_ES6
  -sMINIMAL_RUNTIME # The caller hands over the bytes, so nothing is fetched.
  -sENVIRONMENT=web
  -sFILESYSTEM=0
  -sAUTO_NATIVE_LIBRARIES=0
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_HEAP=1MB
  -sSTACK_SIZE=256KB
  -sTEXTDECODER=2
  -sMALLOC=emmalloc)

# Bindings are glue, so they are built for size whatever they are linked with.
add_library(game_types OBJECT game_types.cpp)
target_compile_options(game_types PUBLIC -Oz -flto)

function(add_module name core)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE game_types ${core})
  target_link_options(${name} PRIVATE --emit-tsd=${name}.d.ts)
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/wasm/scripts/write-bytes.mjs
            ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name})
endfunction()

add_module(player small_core)
add_module(searcher diagnose)
add_module(follower follow)
target_sources(searcher PRIVATE practice.cpp)

# A library for each folder, with the folders that it may use.
function(add_core_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${folder} STATIC ${sources})
  target_link_libraries(${folder} PUBLIC ${ARGN})
endfunction()

add_core_library(game)
add_core_library(text game)
add_core_library(search text)
add_core_library(suite search)
add_core_library(diagnose suite)
add_core_library(follow suite)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS suite/stored.txt)
file(READ suite/stored.txt codes)
file(CONFIGURE OUTPUT stored.inc CONTENT [[R"(@codes@)"]] @ONLY)
target_include_directories(suite PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(EMSCRIPTEN)
  target_compile_options(game PUBLIC -msimd128)
  # V8 recompiles a function once it is hot, along with any cold code that was inlined into it.
  target_link_options(game PUBLIC -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
  # It has much code and no hot loop.
  target_compile_options(follow PRIVATE -Os)

  # The first two once more, for a module that must be small and run without SIMD.
  file(GLOB sources CONFIGURE_DEPENDS game/*.cpp text/*.cpp)
  add_library(small_core STATIC ${sources})
  target_compile_options(small_core PUBLIC -Oz -flto)
  target_link_options(small_core PUBLIC -Oz -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,--gufa,-Oz)
endif()

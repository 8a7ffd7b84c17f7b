# With Emscripten this builds the WASM modules; otherwise the core and its tests.
# CMakePresets.json has the configurations that the npm scripts use.
cmake_minimum_required(VERSION 3.25)
project(newgame2 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache NO_CMAKE_FIND_ROOT_PATH)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "")
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wno-psabi)

if(EMSCRIPTEN)
  add_compile_options(-fno-exceptions -fno-rtti)
  add_subdirectory(core)
  add_subdirectory(wasm/bindings)
  return()
endif()

option(NEWGAME2_SANITIZE "Build with ASan and UBSan" OFF)
option(NEWGAME2_FUZZ "Build the libFuzzer targets instead of the tests (needs Clang)" OFF)
if(NEWGAME2_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(NEWGAME2_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

enable_testing()
add_subdirectory(core)
add_subdirectory(core/test)

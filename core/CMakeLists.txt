if(NEWGAME2_FUZZ)
  file(GLOB sources CONFIGURE_DEPENDS game/*.cpp text/*.cpp follow/trace.cpp)
else()
  file(GLOB sources CONFIGURE_DEPENDS game/*.cpp text/*.cpp search/*.cpp suite/*.cpp diagnose/*.cpp follow/*.cpp)
endif()
add_library(core STATIC ${sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})

if(NEWGAME2_FUZZ)
  foreach(reader text link trace)
    add_executable(fuzz_${reader} test/fuzz/${reader}.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE core -fsanitize=fuzzer)
  endforeach()
  return()
endif()

# An installed GoogleTest is used if there is one.
set(BUILD_GMOCK OFF)
set(INSTALL_GTEST OFF)
include(FetchContent)
FetchContent_Declare(googletest
  GIT_REPOSITORY https://github.com/google/googletest.git
  GIT_TAG v1.17.0
  GIT_SHALLOW ON
  FIND_PACKAGE_ARGS NAMES GTest)
FetchContent_MakeAvailable(googletest)

file(GLOB tests CONFIGURE_DEPENDS test/*_test.cpp)
add_executable(core_tests ${tests} test/support.cpp)
target_link_libraries(core_tests PRIVATE core GTest::gtest_main)
target_compile_definitions(core_tests PRIVATE BOARDS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/boards")
include(GoogleTest)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

# The WASM tests compare their modules with this native build.
add_executable(native_signature test/signature.cpp)
target_link_libraries(native_signature PRIVATE core)

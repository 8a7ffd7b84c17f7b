if(NEWGAME2_FUZZ)
  file(GLOB readers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source ${readers})
    cmake_path(GET source STEM reader)
    add_executable(fuzz_${reader} ${source})
    target_link_libraries(fuzz_${reader} PRIVATE follow -fsanitize=fuzzer)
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

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(core_tests ${tests} support.cpp)
target_link_libraries(core_tests PRIVATE diagnose follow GTest::gtest_main)
set_source_files_properties(support.cpp PROPERTIES
  COMPILE_DEFINITIONS BOARDS_DIR="${PROJECT_SOURCE_DIR}/core/boards")
include(GoogleTest)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

# The WASM tests compare their modules with this native build.
add_executable(native_signature signature.cpp)
target_link_libraries(native_signature PRIVATE search)

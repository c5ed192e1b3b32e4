cmake_minimum_required(VERSION 3.21)
project(carom VERSION 0.2.0 DESCRIPTION "A workbench for 2D collision geometry" LANGUAGES CXX)

option(CAROM_WINDOW "Build the window and the command line, not just the core" ON)
find_package(rapidcheck QUIET)
option(CAROM_TESTS "Build the tests, which need RapidCheck and GEOS" ${rapidcheck_FOUND})
option(CAROM_BENCHMARKS "Build the benchmarks" OFF)
option(CAROM_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(CAROM_FUZZ "Build the fuzzer of the parsers, which needs Clang" OFF)
option(CAROM_STRICT "Make warnings errors, which a newer compiler's should not be in a user's build" OFF)
option(CAROM_UNITY "Compile each folder as one unit, which is about three times as quick" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# No library waits for another to be built, which would leave cores idle.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without this sloppiness, ccache skips every file that uses a precompiled header. Depend mode spares a
  # run of the preprocessor at each miss.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE_PROGRAM})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor $<$<BOOL:${CAROM_STRICT}>:-Werror>
                      -Wno-missing-field-initializers -fno-math-errno
                      -fno-semantic-interposition)
  # In a unity unit, g++ takes each source for a header, and its unnamed namespace for a mistake.
  add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${CAROM_UNITY}>>:-Wno-subobject-linkage>)
  if(CAROM_SANITIZE)
    add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    # The sanitizers make g++ see uninitialised values in std::variant. The release build keeps this warning.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    add_link_options(-fsanitize=address,undefined)
  endif()
  if(CAROM_FUZZ)
    # Clang finds a deprecated call inside libstdc++ 12's own stable_sort.
    add_compile_options(-fsanitize=fuzzer-no-link -Wno-deprecated-declarations)
  endif()
endif()
add_compile_definitions(QT_NO_KEYWORDS)
if(MSVC)
  add_compile_options(/utf-8)
endif()
if(MINGW)
  # The limits on how deeply input may nest are set for Linux's stack of 8 MB.
  add_link_options(-Wl,--stack=8388608)
  # Qt's own definitions, for every target, as those with and without Qt share a precompiled header.
  add_compile_definitions($<TARGET_PROPERTY:Qt6::Platform,INTERFACE_COMPILE_DEFINITIONS>)
endif()

# Gives a target the sources that match the patterns, with a unity unit for each folder.
function(carom_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CAROM_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
add_subdirectory(core)
add_subdirectory(app/runner)

if(CAROM_WINDOW)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
  add_subdirectory(widgets)
  add_subdirectory(app)
endif()

add_subdirectory(resources/packaging)

if(CAROM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(CAROM_TESTS OR CAROM_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

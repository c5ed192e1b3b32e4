find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_library(GEOS_C_LIBRARY geos_c REQUIRED)

add_library(carom_test_support STATIC support/homework.cpp support/random_cases.cpp support/scenes.cpp support/suite.cpp)
target_link_libraries(carom_test_support PUBLIC carom_import Qt6::Test)
target_compile_definitions(carom_test_support PUBLIC CAROM_SOURCE="${PROJECT_SOURCE_DIR}")

# Both limits only catch a hang. Qt's own is 300 s, which the sanitizers pass on a busy machine.
function(carom_test name seeds)
  add_test(NAME ${name} COMMAND ${ARGN})
  # Each distinct stack that allocates is kept for good, which slows a long test down.
  set(sanitizers ASAN_OPTIONS=malloc_context_size=8 LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp)
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT "QTEST_FUNCTION_TIMEOUT=1700000;${sanitizers};${seeds}")
endfunction()

# The longest suites start first, and the longest of all is a test for each seed, so that no core is left idle.
function(carom_suite program suite)
  if(suite STREQUAL undoing)
    foreach(seed RANGE 1 5)
      carom_test(${suite}_${seed} CAROM_SEEDS=${seed}-${seed} ${program} ${suite})
      set_tests_properties(${suite}_${seed} PROPERTIES COST 500)
    endforeach()
    return()
  endif()
  carom_test(${suite} "" ${program} ${suite})
  if(suite MATCHES "^(audit|course|monkey|judge)$")
    set_tests_properties(${suite} PROPERTIES COST 1000)
  endif()
endfunction()

# One program for a whole folder, which keeps linking short. CTest runs each NAME_test.cpp on its own.
function(carom_tests program)
  cmake_parse_arguments(TESTS "" "" "FOLDERS;USES;PRECOMPILE" ${ARGN})
  list(TRANSFORM TESTS_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  add_executable(${program})
  carom_sources(${program} ${patterns})
  get_target_property(sources ${program} SOURCES)
  set_target_properties(${program} PROPERTIES AUTOMOC ON)
  target_link_libraries(${program} PRIVATE carom_test_support ${TESTS_USES})
  target_precompile_headers(${program} PRIVATE <QTest> support/scenes.h ${TESTS_PRECOMPILE})
  foreach(source IN LISTS sources)
    if(source MATCHES "([a-z_]+)_test\\.cpp$")
      carom_suite(${program} ${CMAKE_MATCH_1})
    endif()
  endforeach()
endfunction()

carom_tests(core_tests FOLDERS core USES rapidcheck ${GEOS_C_LIBRARY})

add_dependencies(core_tests carom-runner)

# Also built here, so that it is held to the warnings and to clang-tidy. scripts/check-package builds it as a user would.
add_library(example OBJECT ${PROJECT_SOURCE_DIR}/docs/bounce/bounce.cpp)
target_link_libraries(example PRIVATE carom::core)

add_subdirectory(released)

find_program(JSONSCHEMA jsonschema HINTS /usr/bin)
file(GLOB exercises CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*/*.carom data/*.carom released/*/*.carom)
list(TRANSFORM exercises PREPEND --instance=)
set(schema ${PROJECT_SOURCE_DIR}/docs/carom.schema.json)
add_test(NAME schema COMMAND ${JSONSCHEMA} ${exercises} ${schema})
add_test(NAME schema_refuses COMMAND ${JSONSCHEMA} --instance=${CMAKE_CURRENT_SOURCE_DIR}/data/invalid.json ${schema})
set_tests_properties(schema_refuses PROPERTIES PASS_REGULAR_EXPRESSION "-1 is less than the minimum of 0")

if(CAROM_WINDOW)
  add_library(carom_test_driver STATIC support/driver.cpp)
  target_link_libraries(carom_test_driver PUBLIC carom_app carom_test_support)
  carom_tests(window_tests FOLDERS widgets app USES carom_test_driver PRECOMPILE support/driver.h)
  target_compile_definitions(window_tests PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
  add_dependencies(window_tests carom)
endif()

if(CAROM_BENCHMARKS AND CAROM_WINDOW)
  add_subdirectory(benchmarks)
endif()

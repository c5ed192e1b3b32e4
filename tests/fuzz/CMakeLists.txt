# Without CAROM_FUZZ the source is only compiled, so that it cannot fall behind.
add_library(fuzz_targets OBJECT targets.cpp)
target_link_libraries(fuzz_targets PUBLIC carom_import)

if(CAROM_FUZZ)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE fuzz_targets)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

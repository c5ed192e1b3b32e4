# What released versions promised: see "Compatibility" in docs/architecture.md. scripts/check-package also builds
# this folder alone, against the installed library.
cmake_minimum_required(VERSION 3.21)
project(released LANGUAGES CXX)
if(PROJECT_IS_TOP_LEVEL)
  find_package(carom REQUIRED)
  enable_testing()
endif()

add_executable(released_client 535df9c/client.cpp)
target_link_libraries(released_client PRIVATE carom::core)
add_test(NAME released_client COMMAND released_client)
add_test(NAME released_unedited COMMAND sha256sum --check --quiet SHA256SUMS WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

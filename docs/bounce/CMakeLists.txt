cmake_minimum_required(VERSION 3.21)
project(bounce LANGUAGES CXX)

find_package(carom REQUIRED)
add_executable(bounce bounce.cpp)
target_link_libraries(bounce PRIVATE carom::core)

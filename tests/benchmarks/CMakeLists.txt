find_package(box2d REQUIRED)
find_package(X11 REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

add_executable(benchmarks)
carom_sources(benchmarks *.cpp)
# Xlib's macros clash with Qt's names.
set_source_files_properties(startup_benchmark.cpp PROPERTIES UNITY_GROUP startup)
target_link_libraries(benchmarks PRIVATE carom_test_driver box2d::box2d ${CHIPMUNK_LIBRARY} X11::X11)
add_dependencies(benchmarks carom)
# The tracer is timed here, so it is compiled as the core is.
set_source_files_properties(window_benchmark.cpp PROPERTIES COMPILE_OPTIONS -O2)

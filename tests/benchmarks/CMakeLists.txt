find_package(box2d REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

add_executable(simulation_benchmark simulation_benchmark.cpp chipmunk_peer.cpp box2d_peer.cpp)
target_link_libraries(simulation_benchmark PRIVATE carom_test_support box2d::box2d ${CHIPMUNK_LIBRARY})

if(CAROM_WINDOW)
  add_executable(window_benchmark window_benchmark.cpp)
  target_link_libraries(window_benchmark PRIVATE carom_test_driver)

  find_package(X11 REQUIRED)
  add_executable(startup_benchmark startup_benchmark.cpp)
  target_link_libraries(startup_benchmark PRIVATE carom_test_support X11::X11)
  add_dependencies(startup_benchmark carom)
endif()

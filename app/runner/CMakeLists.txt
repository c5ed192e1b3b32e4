# A program of its own, so that the window never loads the JavaScript engine.
find_package(Qt6 6.4 REQUIRED COMPONENTS Qml)
add_executable(carom-runner)
carom_sources(carom-runner *.cpp)
target_link_libraries(carom-runner PRIVATE carom_files Qt6::Qml)
qt_add_resources(carom-runner p5 PREFIX / FILES p5.js)

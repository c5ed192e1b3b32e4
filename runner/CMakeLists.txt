# A program of its own, so that the window never loads the JavaScript engine.
find_package(Qt6 6.4 REQUIRED COMPONENTS Qml)
add_executable(carom-runner main.cpp script.cpp limits.cpp)
target_link_libraries(carom-runner PRIVATE carom_io Qt6::Qml)
qt_add_resources(carom-runner p5 PREFIX / FILES p5.js)

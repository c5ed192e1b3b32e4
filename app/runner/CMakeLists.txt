# A program of its own, so that the window never loads the JavaScript engine.
find_package(Qt6 6.4 REQUIRED COMPONENTS Qml)
# It needs no console, which Windows would start a process for.
add_executable(carom-runner WIN32)
carom_sources(carom-runner *.cpp)
target_link_libraries(carom-runner PRIVATE Qt6::Qml)
target_include_directories(carom-runner PRIVATE ${PROJECT_SOURCE_DIR})

find_file(ACORN acorn.js PATHS /usr /usr/local PATH_SUFFIXES share/nodejs/acorn/dist lib/node_modules/acorn/dist
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set_source_files_properties(${ACORN} PROPERTIES QT_RESOURCE_ALIAS js/acorn.js)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} js/*.mjs)
qt_add_resources(carom-runner modules PREFIX / FILES ${modules} ${ACORN})

configure_file(carom-runner.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/carom-runner.py COPYONLY)

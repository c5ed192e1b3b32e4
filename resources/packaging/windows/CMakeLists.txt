enable_language(RC)
install(TARGETS carom_console)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/carom.svg)
foreach(size 16 24 32 48 64 256)
  add_custom_command(OUTPUT ${size}.png COMMAND ${RSVG_CONVERT} --width ${size} -o ${size}.png ${icon} DEPENDS ${icon})
  list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT carom.ico COMMAND ${ICOTOOL} --create -o carom.ico ${pictures} DEPENDS ${pictures})

configure_file(carom.rc.in carom.rc @ONLY)
add_library(carom_windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/carom.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/carom.rc PROPERTIES
                            OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/carom.ico;${CMAKE_CURRENT_SOURCE_DIR}/carom.manifest")

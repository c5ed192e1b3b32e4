# All but main() is a library, so that tests can drive the real window.
add_library(carom_app STATIC)
carom_sources(carom_app main_window.* cli/* menus/* window/*)
set_target_properties(carom_app PROPERTIES AUTOMOC ON)
target_link_libraries(carom_app PUBLIC carom_widgets)
target_precompile_headers(carom_app REUSE_FROM carom_widgets)

function(carom_program target)
  add_executable(${target} ${ARGN} main.cpp)
  target_link_libraries(${target} PRIVATE carom_app $<TARGET_NAME_IF_EXISTS:carom_windows_resources>)
  add_dependencies(${target} carom-runner)
  target_compile_definitions(${target} PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
  target_precompile_headers(${target} REUSE_FROM carom_widgets)
endfunction()

carom_program(carom WIN32)
if(WIN32)
  # MinGW starts either kind of program at main.
  set_target_properties(carom PROPERTIES qt_no_entrypoint "${MINGW}")
  # A Windows program either always has a console or never does. A shell tries carom.com before carom.exe.
  carom_program(carom_console)
  set_target_properties(carom_console PROPERTIES OUTPUT_NAME carom SUFFIX .com IMPORT_SUFFIX .com.a)
endif()

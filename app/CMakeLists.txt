# All but main() is a library, so that tests can drive the real window.
add_library(carom_app STATIC)
carom_sources(carom_app main_window.* cli/* menus/* window/*)
set_target_properties(carom_app PROPERTIES AUTOMOC ON)
target_link_libraries(carom_app PUBLIC carom_widgets)
target_precompile_headers(carom_app REUSE_FROM carom_widgets)

add_executable(carom main.cpp)
target_link_libraries(carom PRIVATE carom_app)
add_dependencies(carom carom-runner)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_precompile_headers(carom REUSE_FROM carom_widgets)

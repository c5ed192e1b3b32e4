set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
# These headers are a promise to other programs, so they are listed by hand.
set(public_headers
    geometry/box.h geometry/released.h geometry/shapes.h geometry/vec2.h
    trace/derivation.h trace/expression.h trace/marks.h trace/markup.h trace/notation.h trace/number_style.h trace/text.h
    queries/contact.h queries/query.h casts/cast.h
    sweeps/flight.h simulation/flight.h simulation/impact.h simulation/scene.h simulation/simulation.h)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH layer)
  install(FILES ${PROJECT_SOURCE_DIR}/core/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/carom/core/${layer})
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/core/include/carom/core.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/carom)
install(TARGETS carom_core carom_geometry carom_trace carom_queries carom_simulation EXPORT carom)
install(EXPORT carom NAMESPACE carom:: FILE caromConfig.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(caromConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/caromConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/carom)

if(NOT CAROM_WINDOW)
  return()
endif()

# Its lessons, icons and manual are built into it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(share ${CMAKE_INSTALL_DATADIR})
set(helpers ${CMAKE_INSTALL_LIBEXECDIR}/carom)
if(WIN32)
  # Where they find the libraries.
  set(helpers ${CMAKE_INSTALL_BINDIR})
endif()
set_target_properties(carom carom-runner PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS carom)
install(TARGETS carom-runner DESTINATION ${helpers})
install(PROGRAMS ${PROJECT_SOURCE_DIR}/app/runner/carom-runner.py DESTINATION ${helpers})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
if(translations)
  find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
endif()
foreach(source IN LISTS translations)
  cmake_path(GET source STEM name)
  add_custom_command(OUTPUT ${name}.qm COMMAND ${LRELEASE} -silent ${source} -qm ${name}.qm DEPENDS ${source})
  add_custom_target(${name} ALL DEPENDS ${name}.qm)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm DESTINATION ${share}/carom/translations)
endforeach()

if(WIN32)
  add_subdirectory(windows)
else()
  add_subdirectory(linux)
endif()

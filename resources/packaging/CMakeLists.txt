# The library. These headers are a promise to other programs, so they are listed by hand.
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

# The program. Its lessons, icons and manual are built into it.
set(share ${CMAKE_INSTALL_DATADIR})
set_target_properties(carom carom-runner PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS carom)
install(TARGETS carom-runner DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/carom)
install(PROGRAMS ${PROJECT_SOURCE_DIR}/app/runner/carom-runner.py DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/carom)
install(FILES org.carom.Carom.desktop DESTINATION ${share}/applications)
install(FILES org.carom.Carom.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES org.carom.Carom.xml DESTINATION ${share}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/carom.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME org.carom.Carom.svg)
install(FILES carom.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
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

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Carom developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for learning and debugging 2D collision geometry")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Place lines, circles and polygons, step a bouncing ball forwards and
backwards, and see every projection and closest point derived with your own
numbers. It comes with a course of lessons, and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded as it runs, and so is not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-stix, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, python3")
include(CPack)

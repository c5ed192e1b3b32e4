install(FILES org.carom.Carom.desktop DESTINATION ${share}/applications)
install(FILES org.carom.Carom.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES org.carom.Carom.xml DESTINATION ${share}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/carom.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME org.carom.Carom.svg)
install(FILES carom.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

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

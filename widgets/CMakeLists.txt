add_library(carom_widgets STATIC)
carom_sources(carom_widgets *.cpp *.h)
set_target_properties(carom_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(carom_widgets PUBLIC carom_import Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
# The window spends its time in Qt and the core, so more optimisation here would only lengthen the build.
target_compile_options(carom_widgets PUBLIC $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>
                       $<$<BOOL:${CAROM_SANITIZE}>:-O0>)
target_precompile_headers(carom_widgets PRIVATE <QApplication> <QPainter> <QPainterPath> <QWidget> <QBoxLayout>
                          <QMouseEvent> <QAction> <QComboBox> <QLineEdit> <QMenu> <QTreeWidget>
                          model/open_file.h style/controls.h style/theme.h)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg
     ${PROJECT_SOURCE_DIR}/resources/*.carom)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(carom_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
qt_add_resources(carom_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

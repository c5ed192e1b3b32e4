# Libraries of one folder or a few, linked in the one direction that includes may run.
function(carom_layer name)
  cmake_parse_arguments(LAYER "" "" "USES" ${ARGN})
  set(patterns ${name} ${LAYER_UNPARSED_ARGUMENTS})
  list(TRANSFORM patterns APPEND /*)
  add_library(carom_${name} STATIC)
  carom_sources(carom_${name} ${patterns})
  target_link_libraries(carom_${name} PUBLIC ${LAYER_USES})
  set_target_properties(carom_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(LAYER_USES)
    target_precompile_headers(carom_${name} REUSE_FROM carom_geometry)
  endif()
endfunction()

carom_layer(geometry)
target_include_directories(carom_geometry PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_precompile_headers(carom_geometry PRIVATE <algorithm> <cmath> <deque> <functional> <map> <memory> <optional>
                          <random> <ranges> <span> <string> <unordered_map> <variant> <vector>)
target_compile_features(carom_geometry PUBLIC cxx_std_20)
# With fused multiply-add, a silent query and its recording would round differently.
target_compile_options(carom_geometry PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

carom_layer(trace USES carom_geometry)
carom_layer(queries USES carom_trace)
carom_layer(simulation sweeps casts USES carom_queries)
carom_layer(lesson audit definitions judge exercise formula USES carom_simulation)

# What other programs link to: see docs/library.md.
add_library(carom_core INTERFACE)
add_library(carom::core ALIAS carom_core)
set_target_properties(carom_core PROPERTIES EXPORT_NAME core)
target_link_libraries(carom_core INTERFACE carom_simulation)
target_include_directories(carom_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/carom>)

find_package(nlohmann_json 3.9 REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
carom_layer(files reports sandbox marks USES carom_lesson Qt6::Core nlohmann_json::nlohmann_json ${MINIZIP_LIBRARY})
set_target_properties(carom_files PROPERTIES AUTOMOC ON)

find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
carom_layer(import USES carom_files ZLIB::ZLIB ${ZSTD_LIBRARY} ${CLIPPER_LIBRARY})
target_compile_definitions(carom_import PRIVATE ZLIB_CONST)

file(RELATIVE_PATH helpers /${CMAKE_INSTALL_BINDIR} /${CMAKE_INSTALL_LIBEXECDIR}/carom)
file(RELATIVE_PATH data /${CMAKE_INSTALL_BINDIR} /${CMAKE_INSTALL_DATADIR}/carom)
target_compile_definitions(carom_files PRIVATE CAROM_HELPERS_FROM_BINARIES="${helpers}" CAROM_DATA_FROM_BINARIES="${data}")

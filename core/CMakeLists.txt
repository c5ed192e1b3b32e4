# One library for each folder, linked in the one direction that includes may run.
function(carom_layer name)
  cmake_parse_arguments(LAYER "" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  add_library(carom_${name} STATIC ${sources})
  target_link_libraries(carom_${name} PUBLIC ${LAYER_USES})
endfunction()

carom_layer(geometry)
target_include_directories(carom_geometry PUBLIC ${PROJECT_SOURCE_DIR})
# With fused multiply-add, a silent query and its recording would round differently.
target_compile_options(carom_geometry PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

carom_layer(trace USES carom_geometry)
carom_layer(queries USES carom_trace)
carom_layer(simulation USES carom_queries)
carom_layer(audit USES carom_queries)
carom_layer(exercise USES carom_simulation carom_audit)
add_library(carom::core ALIAS carom_exercise)

find_package(nlohmann_json 3.9 REQUIRED)
carom_layer(io USES carom_exercise Qt6::Core nlohmann_json::nlohmann_json)
set_target_properties(carom_io PROPERTIES AUTOMOC ON)

find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
carom_layer(import USES carom_io ZLIB::ZLIB ${ZSTD_LIBRARY})
target_compile_definitions(carom_import PRIVATE ZLIB_CONST)

file(RELATIVE_PATH helpers /${CMAKE_INSTALL_BINDIR} /${CMAKE_INSTALL_LIBEXECDIR}/carom)
set_source_files_properties(io/sandbox.cpp PROPERTIES COMPILE_DEFINITIONS CAROM_HELPERS_FROM_BINARIES="${helpers}")

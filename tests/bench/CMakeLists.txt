# Not built by default: cmake --build build --target bench
file(GLOB_RECURSE parser_sources ${PROJECT_SOURCE_DIR}/src/base/*.c ${PROJECT_SOURCE_DIR}/src/html/*.c)
add_library(bench_stages OBJECT EXCLUDE_FROM_ALL ${parser_sources} stages.c)
set_target_properties(bench_stages PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(bench_stages PRIVATE HTMLRUNS_ONE_UNIT)
target_compile_options(bench_stages PRIVATE -Wno-unused-function $<$<TARGET_EXISTS:htmlruns_wide_objects>:-mavx2 -mbmi -mbmi2 -mlzcnt>)
target_include_directories(bench_stages PRIVATE
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include ${UTF8PROC_INCLUDE_DIR})

add_executable(bench EXCLUDE_FROM_ALL bench.c corpus.c kept.c peers.c)
target_include_directories(bench PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(bench PRIVATE bench_stages htmlruns ${UTF8PROC_LIBRARY})

# A peer is used where it is installed; CMAKE_PREFIX_PATH can point to one.
function(use_peer name header)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES libxml2)
    find_library(${name}_LIBRARY NAMES ${ARGN})
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
        target_compile_definitions(bench PRIVATE HAVE_${name})
        target_include_directories(bench SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
        target_link_libraries(bench PRIVATE ${${name}_LIBRARY} m)
    endif()
endfunction()
use_peer(LEXBOR lexbor/html/html.h lexbor_static lexbor)
use_peer(LIBXML2 libxml/HTMLparser.h xml2)
use_peer(GUMBO gumbo.h gumbo)

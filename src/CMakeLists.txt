find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_package(Iconv REQUIRED)
if(Iconv_IS_BUILT_IN)
    set(Iconv_LIBRARIES "")
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS base/*.c text/*.c html/*.c css/*.c flatten/*.c
    reader/*.c layout/*.c output/*.c converter/*.c)

include(check_tables.cmake)

# Scanning is vectorised by hand. What the compiler adds merges the small stores of a struct, and
# stalls the loads after them; and "rep stos" is slow to start, for a struct of 100 bytes. Jump
# tables measured slower than comparisons.
include(CheckCCompilerFlag)
foreach(flag -fno-semantic-interposition -fno-jump-tables
        -fno-tree-vectorize -fno-tree-slp-vectorize
        -mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign
        -mmemcpy-strategy=libcall:-1:noalign)
    string(MAKE_C_IDENTIFIER HTMLRUNS_HAS${flag} is_known)
    check_c_compiler_flag(${flag} ${is_known})
    list(APPEND tuning_flags $<$<BOOL:${${is_known}}>:${flag}>)
endforeach()

# The whole library as one translation unit; base/compiler.h says why.
function(htmlruns_add_copy target)
    add_library(${target} OBJECT ${library_sources})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE ON C_STANDARD 11
        C_EXTENSIONS OFF C_VISIBILITY_PRESET default)
    target_compile_definitions(${target} PRIVATE HTMLRUNS_ONE_UNIT ${ARGN})
    target_compile_options(${target} PRIVATE ${tuning_flags})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
    target_include_directories(${target} SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR} ${Iconv_INCLUDE_DIRS})
endfunction()

htmlruns_add_copy(htmlruns_objects $<$<BOOL:${HTMLRUNS_PLAIN_C}>:HTMLRUNS_PLAIN_C>)
set(library_objects $<TARGET_OBJECTS:htmlruns_objects>)

include(CheckSymbolExists)
check_symbol_exists(CPU_FEATURE_ACTIVE sys/platform/x86.h HTMLRUNS_CAN_CHOOSE_AVX2)
if(HTMLRUNS_CAN_CHOOSE_AVX2 AND HTMLRUNS_AVX2 AND NOT HTMLRUNS_PLAIN_C)
    htmlruns_add_copy(htmlruns_wide_objects HTMLRUNS_IS_WIDE_COPY HTMLRUNS_API=static)
    target_compile_options(htmlruns_wide_objects PRIVATE -mavx2 -mbmi -mbmi2 -mlzcnt -Wno-unused-function)
    target_compile_definitions(htmlruns_objects PRIVATE HTMLRUNS_HAS_WIDE_COPY)
    list(APPEND library_objects $<TARGET_OBJECTS:htmlruns_wide_objects>)
endif()

add_library(htmlruns SHARED ${library_objects})
add_library(htmlruns_static STATIC ${library_objects})
set_target_properties(htmlruns PROPERTIES VERSION 1.${PROJECT_VERSION} SOVERSION 1)
set_target_properties(htmlruns_static PROPERTIES OUTPUT_NAME htmlruns)
foreach(library htmlruns htmlruns_static)
    add_library(htmlruns::${library} ALIAS ${library})
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${library} PRIVATE
        $<BUILD_INTERFACE:${UTF8PROC_LIBRARY}> $<INSTALL_INTERFACE:utf8proc> ${Iconv_LIBRARIES})
endforeach()

if(PROJECT_IS_TOP_LEVEL) # the tests make more copies
    set(library_sources ${library_sources} PARENT_SCOPE)
    set(Iconv_LIBRARIES "${Iconv_LIBRARIES}" PARENT_SCOPE)
    set(Iconv_INCLUDE_DIRS "${Iconv_INCLUDE_DIRS}" PARENT_SCOPE)
endif()

if(HTMLRUNS_COMMAND)
    add_subdirectory(cli)
endif()
if(HTMLRUNS_INSTALL)
    add_subdirectory(packaging)
endif()

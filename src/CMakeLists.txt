find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_package(Iconv REQUIRED)

file(GLOB library_sources CONFIGURE_DEPENDS
    base/*.c text/*.c html/*.c css/*.c flatten/*.c layout/*.c output/*.c converter/*.c)

# One translation unit; base/compiler.h says why.
add_library(htmlruns_objects OBJECT ${library_sources})
set_target_properties(htmlruns_objects PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE ON C_STANDARD 11)
target_compile_definitions(htmlruns_objects PRIVATE
    HTMLRUNS_ONE_UNIT $<$<BOOL:${HTMLRUNS_PLAIN_C}>:HTMLRUNS_PLAIN_C>)

# Scanning is vectorised by hand. What the compiler adds merges the small stores of a struct, and
# stalls the loads after them; and "rep stos" is slow to start, for a struct of 100 bytes.
include(CheckCCompilerFlag)
foreach(flag -fno-semantic-interposition -fno-tree-vectorize -fno-tree-slp-vectorize
        -mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign
        -mmemcpy-strategy=libcall:-1:noalign)
    string(MAKE_C_IDENTIFIER HTMLRUNS_HAS${flag} is_known)
    check_c_compiler_flag(${flag} ${is_known})
    target_compile_options(htmlruns_objects PRIVATE $<$<BOOL:${${is_known}}>:${flag}>)
endforeach()
target_include_directories(htmlruns_objects PRIVATE . ../include)
target_include_directories(htmlruns_objects SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(htmlruns_objects PRIVATE Iconv::Iconv)

add_library(htmlruns SHARED $<TARGET_OBJECTS:htmlruns_objects>)
add_library(htmlruns_static STATIC $<TARGET_OBJECTS:htmlruns_objects>)
set_target_properties(htmlruns PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(htmlruns_static PROPERTIES OUTPUT_NAME htmlruns)
foreach(library htmlruns htmlruns_static)
    add_library(htmlruns::${library} ALIAS ${library})
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${library} PRIVATE ${UTF8PROC_LIBRARY} ${Iconv_LIBRARIES})
endforeach()

if(HTMLRUNS_COMMAND)
    add_subdirectory(cli)
endif()

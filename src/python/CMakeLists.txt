# The wheel, which pyproject.toml builds from here. The C build does not come here.
cmake_minimum_required(VERSION 3.21)
project(htmlruns_python LANGUAGES C)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)

# With utf8proc inside it, a wheel works on another machine too. Not every archive can go into a
# shared object, so that is tried first.
include(CheckLinkerFlag)
include(CheckCSourceCompiles)
check_linker_flag(C LINKER:--exclude-libs,ALL can_hide_archives)
if(can_hide_archives)
    set(hide_archives -Wl,--exclude-libs,ALL)
endif()
find_library(utf8proc_archive libutf8proc.a)
if(utf8proc_archive)
    set(CMAKE_REQUIRED_FLAGS -fPIC)
    set(CMAKE_REQUIRED_LINK_OPTIONS -shared ${hide_archives})
    set(CMAKE_REQUIRED_LIBRARIES ${utf8proc_archive})
    check_c_source_compiles("int utf8proc_category(int); int main(void) { return utf8proc_category(1); }"
        can_embed_utf8proc)
    unset(CMAKE_REQUIRED_FLAGS)
    unset(CMAKE_REQUIRED_LINK_OPTIONS)
    unset(CMAKE_REQUIRED_LIBRARIES)
endif()
if(can_embed_utf8proc)
    set(UTF8PROC_LIBRARY ${utf8proc_archive} CACHE FILEPATH "The utf8proc library")
endif()

set(HTMLRUNS_COMMAND ON CACHE BOOL "Build html2ansi")
add_subdirectory(../.. htmlruns EXCLUDE_FROM_ALL)
set_target_properties(html2ansi PROPERTIES EXCLUDE_FROM_ALL OFF)

add_library(_native MODULE module.c options.c records.c segments.c text.c)
set_target_properties(_native PROPERTIES
    PREFIX "" SUFFIX .abi3.so C_STANDARD 11 C_VISIBILITY_PRESET hidden)
target_include_directories(_native PRIVATE ..)
target_link_libraries(_native PRIVATE htmlruns::htmlruns_static Python::Module ${hide_archives})

install(TARGETS _native DESTINATION htmlruns)
install(TARGETS html2ansi DESTINATION ${SKBUILD_SCRIPTS_DIR})

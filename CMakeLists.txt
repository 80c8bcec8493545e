cmake_minimum_required(VERSION 3.21)

file(STRINGS include/htmlruns.h version_line REGEX "define HTMLRUNS_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" htmlruns_version "${version_line}")
project(htmlruns VERSION ${htmlruns_version} LANGUAGES C
    DESCRIPTION "HTML to styled runs and ANSI terminal text")

# As part of another project, this builds the library and nothing else.
option(HTMLRUNS_COMMAND "Build html2ansi" ${PROJECT_IS_TOP_LEVEL})
option(HTMLRUNS_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(HTMLRUNS_AVX2 "On x86-64 with glibc, add AVX2 code that is chosen at run time" ON)
option(HTMLRUNS_PLAIN_C "Scan in plain C, without vector instructions" OFF)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests (needs cmocka and Python 3), samples and benchmark" ON)
    option(HTMLRUNS_WERROR "Make warnings errors" OFF)
    set(HTMLRUNS_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    set(CMAKE_C_STANDARD 11)
    set(CMAKE_C_EXTENSIONS OFF)
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
        -Wmissing-prototypes -Wformat=2 -Wundef -Wwrite-strings
        $<$<C_COMPILER_ID:Clang>:-Wno-bitwise-instead-of-logical> # it is done to save a branch
        $<$<BOOL:${HTMLRUNS_WERROR}>:-Werror>)
    if(HTMLRUNS_SANITIZE)
        add_compile_options(-fsanitize=${HTMLRUNS_SANITIZE} -fno-sanitize-recover=all -g)
        add_compile_definitions(HTMLRUNS_SEPARATE_ALLOCATIONS)
        add_link_options(-fsanitize=${HTMLRUNS_SANITIZE})
    endif()
endif()

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
    enable_testing()
    add_subdirectory(samples)
    add_subdirectory(tests)
endif()

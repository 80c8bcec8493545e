set(HTML5LIB_TESTS "" CACHE PATH "A checkout of html5lib-tests, for the conformance tests")

find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_package(Threads REQUIRED)
find_package(Python3 3.10 REQUIRED)

# An example leaves out the members that it does not need.
add_compile_options(-Wno-missing-field-initializers)
add_compile_definitions(_DEFAULT_SOURCE)

add_library(test_properties STATIC support/properties.c support/soup.c)
target_include_directories(test_properties PUBLIC .)
target_include_directories(test_properties SYSTEM PUBLIC ${UTF8PROC_INCLUDE_DIR} ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_properties PUBLIC htmlruns_static)

add_library(test_examples STATIC support/examples.c)
target_link_libraries(test_examples PUBLIC test_properties ${CMOCKA_LIBRARY} Threads::Threads)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    html/*.c css/*.c text/*.c flatten/*.c producers/*.c reader/*.c layout/*.c output/*.c converter/*.c)
list(REMOVE_ITEM test_sources output/markdown_judge.c)
if(CMAKE_CROSSCOMPILING)
    list(REMOVE_ITEM test_sources output/markdown.c)
endif()
foreach(source ${test_sources})
    cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE test)
    string(MAKE_C_IDENTIFIER test_${test} test)
    add_executable(${test} ${source})
    target_link_libraries(${test} PRIVATE test_examples)
    add_test(NAME ${test} COMMAND ${test})
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    find_library(CMARK_GFM_LIBRARY cmark-gfm REQUIRED)
    find_library(CMARK_GFM_EXTENSIONS_LIBRARY cmark-gfm-extensions REQUIRED)
    find_path(CMARK_GFM_INCLUDE_DIR cmark-gfm-core-extensions.h REQUIRED)
    add_library(test_markdown_judge STATIC output/markdown_judge.c)
    target_include_directories(test_markdown_judge SYSTEM PRIVATE ${CMARK_GFM_INCLUDE_DIR})
    target_link_libraries(test_markdown_judge PUBLIC
        test_properties ${CMARK_GFM_EXTENSIONS_LIBRARY} ${CMARK_GFM_LIBRARY})
    target_link_libraries(test_output_markdown PRIVATE test_markdown_judge)
endif()

add_subdirectory(base)

function(add_python_test name script)
    add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support;PATH=${PROJECT_BINARY_DIR}:$ENV{PATH}")
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
    add_python_test(command cli/command.py $<TARGET_FILE:html2ansi>)
    add_python_test(reported_cases acceptance/check cases $<TARGET_FILE:html2ansi>)
endif()
if(NOT CMAKE_CROSSCOMPILING AND NOT HTMLRUNS_SANITIZE)
    add_python_test(samples samples/programs.py)
    add_python_test(doc_examples docs/examples.py ${CMAKE_C_COMPILER} ${PROJECT_BINARY_DIR})
    add_python_test(recipes docs/recipes.py)
endif()
if(HTML5LIB_TESTS)
    add_python_test(conformance html/conformance.py
        $<TARGET_FILE:htmlruns> $<TARGET_FILE:html2ansi> ${HTML5LIB_TESTS})
endif()

add_subdirectory(bench)
if(HTMLRUNS_SANITIZE MATCHES fuzzer)
    add_subdirectory(fuzz)
endif()

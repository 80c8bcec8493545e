file(GLOB command_sources CONFIGURE_DEPENDS *.c)
add_executable(html2ansi ${command_sources} ${library_objects})
target_compile_definitions(html2ansi PRIVATE _GNU_SOURCE)
target_include_directories(html2ansi PRIVATE .. ../../include)
target_include_directories(html2ansi SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})

# Loading one more shared library takes longer than converting a mail does.
cmake_path(REPLACE_EXTENSION UTF8PROC_LIBRARY .a OUTPUT_VARIABLE utf8proc_archive)
option(HTMLRUNS_STATIC_UTF8PROC "Link utf8proc into html2ansi, where its archive is installed" ON)
if(HTMLRUNS_STATIC_UTF8PROC AND EXISTS ${utf8proc_archive})
    target_link_libraries(html2ansi PRIVATE ${utf8proc_archive} ${Iconv_LIBRARIES})
else()
    target_link_libraries(html2ansi PRIVATE ${UTF8PROC_LIBRARY} ${Iconv_LIBRARIES})
endif()

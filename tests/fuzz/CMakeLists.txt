# Needs clang, and HTMLRUNS_SANITIZE=fuzzer-no-link,address,undefined. tests/fuzz/run does that.
foreach(target html css pipeline markdown)
    add_executable(fuzz_${target} ${target}.c)
    target_link_libraries(fuzz_${target} PRIVATE test_properties)
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_markdown PRIVATE test_markdown_judge)

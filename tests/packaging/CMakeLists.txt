# Somebody else's project. It uses the installed package, or fetches GIT_URL.
cmake_minimum_required(VERSION 3.21)
project(app C CXX)
include(CTest)

if(GIT_URL)
    include(FetchContent)
    FetchContent_Declare(htmlruns GIT_REPOSITORY ${GIT_URL} GIT_TAG HEAD)
    FetchContent_MakeAvailable(htmlruns)
else()
    find_package(htmlruns 0.1 REQUIRED)
endif()

add_executable(app app.cpp)
target_link_libraries(app PRIVATE htmlruns::htmlruns)
add_executable(static_app app.cpp)
target_link_libraries(static_app PRIVATE htmlruns::htmlruns_static)

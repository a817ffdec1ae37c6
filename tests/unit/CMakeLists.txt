find_path(doctest_folder doctest/doctest.h REQUIRED)
file(GLOB test_sources CONFIGURE_DEPENDS *.cpp ../fuzz/*.cpp)
add_executable(unit_tests ${test_sources})
target_include_directories(unit_tests SYSTEM PRIVATE ${doctest_folder})
target_link_libraries(unit_tests PRIVATE nvmend_core)
target_compile_options(unit_tests PRIVATE -O0)
set_source_files_properties(properties_test.cpp
                            PROPERTIES COMPILE_DEFINITIONS NVMEND_FUZZ_SEEDS="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")
add_test(NAME unit_tests COMMAND unit_tests)

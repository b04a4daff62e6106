add_library(doctest_main STATIC support/doctest_main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest)
target_include_directories(doctest_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(doctest_main PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_custom_target(unit_tests)

# Makes <folder>_tests from the *_test.cpp files of a folder, linked to the libraries that follow.
function(add_unit_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}_tests ${sources})
  # Optimising assertions takes far longer than running them.
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_link_libraries(${folder}_tests PRIVATE doctest_main ${ARGN})
  add_dependencies(unit_tests ${folder}_tests)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
  set_tests_properties(${folder} PROPERTIES LABELS unit)
endfunction()

# Each folder that is named after a module tests that module.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(module IN LISTS folders)
  if(TARGET judge_${module})
    add_unit_tests(${module} judge_${module})
  endif()
endforeach()
foreach(module authoring classroom config diagnosis intake lms report source stress)
  target_link_libraries(${module}_tests PRIVATE judge_languages)
endforeach()
target_link_libraries(languages_tests PRIVATE judge_config)
add_executable(judge_with_toy languages/toy_language.cpp)
target_compile_options(judge_with_toy PRIVATE -O0)
target_link_libraries(judge_with_toy PRIVATE judge_cli judge_languages judge_lms)
include(problems/Tests.cmake)

add_executable(compare_benchmark benchmarks/compare.cpp)
target_link_libraries(compare_benchmark PRIVATE judge_compare)
add_executable(spawn_benchmark benchmarks/spawn.cpp)
add_custom_target(benchmarks DEPENDS judge compare_benchmark spawn_benchmark reference_benchmark)

add_test(NAME verify COMMAND judge verify WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME end-to-end COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/run)
set_tests_properties(end-to-end PROPERTIES SKIP_RETURN_CODE 77)
set_tests_properties(verify end-to-end PROPERTIES RUN_SERIAL ON ENVIRONMENT
  "JUDGE_BUILD_DIR=${PROJECT_BINARY_DIR};JUDGE_CACHE_DIR=${PROJECT_BINARY_DIR}/test-cache")

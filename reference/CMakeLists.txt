# The judge compiles the references and the problems' programs itself, from problem.yaml. They are built here
# as well for play24, for the tests, and so that the compiler's warnings and the linter reach them.
set(problems ${PROJECT_SOURCE_DIR}/problems)

function(add_problem_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;FOLDERS;USES" ${ARGN})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${arg_SOURCES})
  # The same language and optimisation as the judge's, which also keeps exhaustive tests quick in any build.
  set_target_properties(${name} PROPERTIES CXX_STANDARD 17)
  target_compile_options(${name} PRIVATE -O2)
  target_include_directories(${name} PUBLIC ${arg_FOLDERS} ${problems}/common)
  target_link_libraries(${name} PUBLIC ${arg_USES})
endfunction()

foreach(id cryptarithm clever-students twenty-four)
  string(REPLACE - _ name ${id})
  add_problem_library(${name}_solver SOURCES ${id}/solver.cpp FOLDERS ${id})
  if(BUILD_TESTING)
    # Compiled, never linked: each file has a `main` of its own.
    file(GLOB mains ${id}/main.cpp ${problems}/${id}/generate.cpp ${problems}/${id}/validate.cpp
         ${problems}/${id}/check.cpp)
    add_library(${name}_programs OBJECT ${mains})
    set_target_properties(${name}_programs PROPERTIES CXX_STANDARD 17 UNITY_BUILD OFF)
    target_compile_options(${name}_programs PRIVATE -O0)
    target_link_libraries(${name}_programs PRIVATE ${name}_solver)
  endif()
endforeach()

add_problem_library(cryptarithm_puzzles SOURCES ${problems}/cryptarithm/puzzles.cpp USES cryptarithm_solver)
add_problem_library(twenty_four_parser SOURCES ${problems}/twenty-four/expression.cpp
                    FOLDERS ${problems}/twenty-four)
add_problem_library(twenty_four_checker SOURCES ${problems}/twenty-four/compare.cpp USES twenty_four_parser)

add_library(play24_game STATIC play24/game.cpp play24/keyboard.cpp play24/options.cpp play24/top_list.cpp)
target_link_libraries(play24_game PUBLIC twenty_four_solver twenty_four_parser judge_base)
add_executable(play24 play24/main.cpp)
target_link_libraries(play24 PRIVATE play24_game)

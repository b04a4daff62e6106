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

add_problem_library(cryptarithm_solver SOURCES cryptarithm/solver.cpp FOLDERS cryptarithm)
add_problem_library(clever_students_solver SOURCES clever-students/solver.cpp FOLDERS clever-students)
add_problem_library(twenty_four_solver SOURCES twenty-four/solver.cpp FOLDERS twenty-four)
add_problem_library(cryptarithm_puzzles SOURCES ${problems}/cryptarithm/puzzles.cpp USES cryptarithm_solver)
add_problem_library(twenty_four_parser SOURCES ${problems}/twenty-four/expression.cpp
                    FOLDERS ${problems}/twenty-four)
add_problem_library(twenty_four_checker SOURCES ${problems}/twenty-four/compare.cpp USES twenty_four_parser)

add_library(play24_game STATIC play24/game.cpp play24/keyboard.cpp play24/options.cpp play24/top_list.cpp)
target_link_libraries(play24_game PUBLIC twenty_four_solver twenty_four_parser judge_base)
add_executable(play24 play24/main.cpp)
target_link_libraries(play24 PRIVATE play24_game)

# Makes build/problems/<id>/{main,generate,validate,check}, linked to the libraries that follow.
function(add_problem_programs id)
  file(GLOB sources ${id}/main.cpp ${problems}/${id}/generate.cpp ${problems}/${id}/validate.cpp
       ${problems}/${id}/check.cpp)
  foreach(source ${sources})
    cmake_path(GET source STEM program)
    add_executable(${id}-${program} ${source})
    set_target_properties(${id}-${program} PROPERTIES CXX_STANDARD 17 OUTPUT_NAME ${program}
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/problems/${id})
    target_link_libraries(${id}-${program} PRIVATE ${ARGN})
  endforeach()
endfunction()

if(BUILD_TESTING)
  add_problem_programs(cryptarithm cryptarithm_puzzles)
  add_problem_programs(clever-students clever_students_solver)
  add_problem_programs(twenty-four twenty_four_solver twenty_four_checker)
endif()

# Every problem has a solver.hpp, so tests include them by their whole path. hands.hpp cannot, and finds its
# own because twenty-four comes first here.
set(reference_libraries twenty_four_solver clever_students_solver cryptarithm_puzzles)

add_unit_tests(problems ${reference_libraries} twenty_four_checker play24_game)
target_include_directories(problems_tests PRIVATE ${PROJECT_SOURCE_DIR})

add_executable(reference_benchmark ${PROJECT_SOURCE_DIR}/tests/benchmarks/references.cpp)
target_include_directories(reference_benchmark PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(reference_benchmark PRIVATE JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(reference_benchmark PRIVATE ${reference_libraries})

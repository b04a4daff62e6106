# Keeps the first build short. Most of the compiler's time goes into optimising code that runs once a command.

# These modules work on every test, byte or token. All others get -Og, which compiles in under half the time of -O2.
set(hot_targets base cache compare grading model report sandbox source)
list(TRANSFORM hot_targets PREPEND judge_)
get_property(cold_targets DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
list(REMOVE_ITEM cold_targets judge ${hot_targets})

# Reading and writing a large class's JSON takes 1.7 times as long at -Og, and no longer at -O1 than at -O2.
target_compile_options(judge_report PRIVATE $<$<CONFIG:Release>:-O1>)

# The linker keeps the first copy of each template that it sees, so the optimised copies must come first.
foreach(target IN LISTS hot_targets)
  target_sources(judge PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()

# Clang's builds need no precompiled header, and so show any #include that a file leaves out.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(judge_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(judge_precompiled PRIVATE fmt::fmt)
  target_precompile_headers(judge_precompiled PRIVATE <fmt/format.h> <fmt/ranges.h> <algorithm> <array> <chrono> <cmath>
    <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span> <string> <variant> <vector>)
  set_target_properties(judge_precompiled PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  set_target_properties(${cold_targets} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM judge_precompiled)
  list(APPEND cold_targets judge_precompiled)
  # After a plain -include, clang-tidy and clangd would try to load GCC's precompiled file.
  set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Wp,-include,<PCH_HEADER>)
endif()

foreach(target IN LISTS cold_targets)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
endforeach()

# `cmake --install` and `cpack`. The judge finds share/judge from its own place in bin, so both are fixed.

set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)  # The target `programs` is all that is installed.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(manual ${PROJECT_BINARY_DIR}/judge.1.gz)
set(manual_template ${PROJECT_SOURCE_DIR}/judge/install/judge.1.in)
add_custom_command(OUTPUT ${manual} DEPENDS judge ${manual_template} ${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake
  COMMAND ${CMAKE_COMMAND} -Djudge=$<TARGET_FILE:judge> -Dversion=${PROJECT_VERSION} -Dtemplate=${manual_template}
          -Doutput=${manual} -P ${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake
  VERBATIM)
add_custom_target(man_page ALL DEPENDS ${manual})
add_dependencies(programs man_page)

# Libraries outside the system's folders, such as a newer Boost, must still be found after installing.
set_target_properties(judge play24 PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS judge play24 DESTINATION bin)
install(DIRECTORY problems reference submissions DESTINATION share/judge
        PATTERN CMakeLists.txt EXCLUDE PATTERN play24 EXCLUDE PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION share/doc/judge)
install(FILES README.md DESTINATION share/doc/judge)
install(FILES ${manual} DESTINATION share/man/man1)
install(FILES judge/install/completion.bash DESTINATION share/bash-completion/completions RENAME judge)

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PackageModes.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "grading harness for programming courses")
string(CONCAT CPACK_PACKAGE_DESCRIPTION
    "Compiles submissions, runs them in a sandbox and grades their output, without\n"
    "root or a server. It explains a failure to a student, and turns a class's\n"
    "download into a gradebook and feedback pages.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The bundled problems are C++ and are built on first use. Deadlines need the time zones.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mold, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, default-jdk-headless, valgrind")
include(CPack)

# Finds every library, and names the Debian packages of all that are missing in one message.

set(missing_packages "")

macro(require_package name debian_package)
  find_package(${name} QUIET ${ARGN})
  if(NOT ${name}_FOUND)
    list(APPEND missing_packages ${debian_package})
  endif()
endmacro()

# For libraries that ship no CMake package. Defines the target system::<name>.
macro(require_library name header debian_package)
  find_path(${name}_INCLUDE_DIR ${header})
  find_library(${name}_LIBRARY ${name})
  if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
    add_library(system::${name} UNKNOWN IMPORTED)
    set_target_properties(system::${name} PROPERTIES
      IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
  else()
    list(APPEND missing_packages ${debian_package})
  endif()
endmacro()

# For libraries that are only a header. Defines the target system::<name>.
macro(require_header name header debian_package)
  find_path(${name}_INCLUDE_DIR ${header})
  if(${name}_INCLUDE_DIR)
    add_library(system::${name} INTERFACE IMPORTED)
    set_target_properties(system::${name} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
  else()
    list(APPEND missing_packages ${debian_package})
  endif()
endmacro()

find_package(Threads REQUIRED)
require_package(Boost libboost-filesystem-dev CONFIG COMPONENTS filesystem)
require_package(CLI11 libcli11-dev)
require_package(fmt libfmt-dev)
require_package(nlohmann_json nlohmann-json3-dev)
require_library(yaml-cpp yaml-cpp/yaml.h libyaml-cpp-dev)
require_library(pugixml pugixml.hpp libpugixml-dev)
require_library(archive archive.h libarchive-dev)
require_library(cctz cctz/time_zone.h libcctz-dev)
require_library(re2 re2/re2.h libre2-dev)
require_library(seccomp seccomp.h libseccomp-dev)
require_library(sodium sodium.h libsodium-dev)
require_library(utf8proc utf8proc.h libutf8proc-dev)
require_header(mustache kainjow/mustache.hpp libkainjow-mustache-dev)
if(BUILD_TESTING)
  require_package(doctest doctest-dev)
endif()

# The shared libarchive brings an XML parser and 30 MB of Unicode data for a format that the judge does not read.
# The linker drops that format from the static one, which halves a kit that carries the judge.
set(static_archive "")
foreach(name libarchive.a nettle acl lzma zstd lz4 bz2 z)
  find_library(archive_part_${name} ${name})
  list(APPEND static_archive ${archive_part_${name}})
endforeach()
if(TARGET system::archive AND NOT static_archive MATCHES NOTFOUND)
  list(POP_FRONT static_archive archive_file)
  set_target_properties(system::archive PROPERTIES
    IMPORTED_LOCATION ${archive_file} INTERFACE_LINK_LIBRARIES "${static_archive};-Wl,--gc-sections")
endif()

if(missing_packages)
  list(JOIN missing_packages " " missing_packages)
  message(FATAL_ERROR "Some packages are missing. On Debian or Ubuntu, run:\n"
                      "  sudo apt-get install ${missing_packages}")
endif()

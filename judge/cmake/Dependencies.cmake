# Finds every library, and names the Debian packages of all that are missing in one message.

set(missing_packages "")

macro(require_package name debian_package)
  find_package(${name} QUIET ${ARGN})
  if(NOT ${name}_FOUND)
    list(APPEND missing_packages ${debian_package})
  endif()
endmacro()

# Defines the target system::<name> from what pkg-config says of `module`.
macro(require_module name module debian_package)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(system_${name} QUIET IMPORTED_TARGET ${module})
  endif()
  if(system_${name}_FOUND)
    add_library(system::${name} ALIAS PkgConfig::system_${name})
  else()
    list(APPEND missing_packages ${debian_package})
  endif()
endmacro()

# Defines the target system::<name> for a library that neither CMake nor pkg-config knows. It links what follows.
macro(require_header name header debian_package)
  find_path(${name}_INCLUDE_DIR ${header})
  if(${name}_INCLUDE_DIR)
    add_library(system::${name} INTERFACE IMPORTED)
    target_include_directories(system::${name} INTERFACE ${${name}_INCLUDE_DIR})
    target_link_libraries(system::${name} INTERFACE ${ARGN})
  else()
    list(APPEND missing_packages ${debian_package})
  endif()
endmacro()

if(CMAKE_SYSROOT)
  set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CMAKE_SYSROOT})
  set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_SYSROOT}/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/pkgconfig)
endif()

find_package(Threads REQUIRED)
require_package(Boost libboost-filesystem-dev CONFIG COMPONENTS filesystem)
require_package(CLI11 libcli11-dev)
require_package(fmt libfmt-dev)
require_package(nlohmann_json nlohmann-json3-dev)
require_package(PkgConfig pkg-config)
require_module(archive libarchive libarchive-dev)
require_module(pugixml pugixml libpugixml-dev)
require_module(re2 re2 libre2-dev)
require_module(seccomp libseccomp libseccomp-dev)
require_module(sodium libsodium libsodium-dev)
require_module(utf8proc libutf8proc libutf8proc-dev)
require_module(yaml-cpp yaml-cpp libyaml-cpp-dev)
find_library(cctz_LIBRARY cctz)
require_header(cctz cctz/time_zone.h libcctz-dev ${cctz_LIBRARY})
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
  set_target_properties(PkgConfig::system_archive PROPERTIES
    INTERFACE_LINK_LIBRARIES "${static_archive};-Wl,--gc-sections")
endif()

if(missing_packages)
  list(JOIN missing_packages " " missing_packages)
  message(FATAL_ERROR "Some packages are missing. On Debian or Ubuntu, run:\n"
                      "  sudo apt-get install ${missing_packages}")
endif()

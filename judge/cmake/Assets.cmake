# Compiles the files under a module's assets/ folder into it, so that the judge is one self-contained
# program. "<module>/assets.hpp" then declares `std::string_view <module>_asset(std::string_view name)`.
function(embed_assets path)
  get_filename_component(module ${path} NAME)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${path}/assets)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  if(NOT names)
    return()
  endif()
  set(lookups "")
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} hex HEX)
    string(LENGTH "${hex}" digits)
    string(REGEX REPLACE "(..)" "\\\\x\\1" literal "${hex}")
    string(APPEND lookups "  if (name == \"${name}\") return {\"${literal}\", ${digits} / 2};\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${path}/assets.hpp @ONLY CONTENT [[
#pragma once
#include <stdexcept>
#include <string>
#include <string_view>
namespace judge {
inline std::string_view @module@_asset(std::string_view name) {
@lookups@  throw std::logic_error("no asset named " + std::string(name));
}
}
]])
endfunction()

#include "model/program.hpp"

#include "base/hash.hpp"

namespace judge {

std::string Program::digest() const {
  Hasher hasher;
  hasher.add(entry);
  for (const auto& file : files) hasher.add(file.name).add(file.content.digest());
  for (const auto& file : other_files) hasher.add("other").add(file.name).add(file.content.digest());
  return hasher.digest();
}

}  // namespace judge

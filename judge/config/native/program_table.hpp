#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "config/yaml/yaml.hpp"
#include "model/language.hpp"
#include "model/problem.hpp"

namespace judge {

/// The programs that one problem.yaml names, each read once.
class ProgramTable {
 public:
  /// `named` is the value of `programs`.
  ProgramTable(fs::path folder, const std::vector<Language>& languages, const std::optional<Yaml>& named);

  const std::vector<Language>& languages() const { return languages_; }

  /// A name from `programs`, a file, a folder or a list of files.
  std::shared_ptr<const Program> program(const Yaml& value);

  /// The same for a reference that only shell commands work on, which may be in any language or in none.
  std::shared_ptr<const Program> files(const Yaml& value) const;

  /// A program as for `program`, or one text with a program and its arguments, which may hold `placeholders`.
  Command command(const Yaml& value, const std::vector<std::string>& placeholders = {});

  /// A file or folder, or a list of them. Each exists.
  std::vector<fs::path> paths(const Yaml& value) const;

 private:
  fs::path existing_path(const std::string& name, const Yaml& where) const;
  std::shared_ptr<const Program> find(const std::string& name, const Yaml& where);
  std::shared_ptr<const Program> read(const std::vector<fs::path>& sources, const std::string& label,
                                      const Yaml& where) const;

  fs::path folder_;
  const std::vector<Language>& languages_;
  std::map<std::string, std::shared_ptr<const Program>> programs_;
};

}  // namespace judge

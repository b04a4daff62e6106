#pragma once

#include <functional>
#include <string>

#include "base/hash.hpp"
#include "model/language.hpp"
#include "model/problem.hpp"

namespace judge {

/// A digest of values of the model, for cache keys and for telling whether two things judge alike. This is
/// the only place that lists a type's fields for that purpose, and it binds them by position, so that a new
/// field does not compile until it is listed.
class Fingerprint {
 public:
  /// Says what counts of one of a problem's programs: its sources alone, or its compiler too.
  using Identify = std::function<std::string(const Program&)>;

  explicit Fingerprint(Identify identify = &Program::digest) : identify_(std::move(identify)) {}

  template <class... Values>
  Fingerprint& operator()(const Values&... values) {
    (add(values), ...);
    return *this;
  }

  std::string digest() const { return hasher_.digest(); }

 private:
  void add(const std::string& text) { hasher_.add(text); }
  void add(const char* text) { hasher_.add(text); }
  void add(const Blob& bytes) { hasher_.add(bytes.digest()); }
  void add(const Program& program) { hasher_.add(identify_(program)); }
  void add(Duration time) { hasher_.add(time.count()); }
  void add(const std::vector<SourceFile>& files);
  void add(const Command& command);
  void add(const Checker& checker);
  void add(const OutputRules& rules);
  void add(const Recipe& recipe);
  void add(const Permissions& permissions);
  void add(const Limits& limits);
  void add(const ProjectBuild& project);
  void add(const ScoreNode& node);

  /// Numbers, enumerations, containers, and whatever may be absent.
  template <class Value>
  void add(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      hasher_.add(value);
    } else if constexpr (std::is_enum_v<Value>) {
      hasher_.add(static_cast<int>(value));
    } else if constexpr (requires { value.second; }) {
      (*this)(value.first, value.second);
    } else if constexpr (requires { value.size(); }) {
      hasher_.add(value.size());
      for (const auto& item : value) add(item);
    } else {
      hasher_.add(static_cast<bool>(value));
      if (value) add(*value);
    }
  }

  Identify identify_;
  Hasher hasher_;
};

/// Of a language's row, in two parts, so that a new limit for runs does not compile everything again.
struct LanguageFingerprint {
  std::string of_builds;
  std::string of_runs;
};

LanguageFingerprint fingerprint_of(const Language& language);

}  // namespace judge

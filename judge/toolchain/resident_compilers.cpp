#include "toolchain/resident_compilers.hpp"

#include "base/text.hpp"

namespace judge {

std::unique_ptr<Runner> ResidentCompilers::take() {
  constexpr std::size_t longest_queue = 4;
  std::unique_lock lock(mutex_);
  if (idle_.empty() && waiting_ >= count_ * longest_queue) {
    ++count_;
    return new_runner_();
  }
  ++waiting_;
  returned_.wait(lock, [&] { return !idle_.empty(); });
  --waiting_;
  std::unique_ptr<Runner> runner = std::move(idle_.back());
  idle_.pop_back();
  return runner;
}

RunResult ResidentCompilers::compile(RunRequest plain, const ResidentCommand& command,
                                     const std::vector<std::string>& arguments) {
  std::string listed;
  for (const std::string& word : arguments) listed += replace_all(word, box_placeholder, "..") + '\0';
  plain.files.push_back({".tmp/arguments", std::move(listed)});
  plain.arguments = command.words;
  plain.program = command.files;
  plain.permissions = {};
  plain.limits.of_tool = true;
  plain.series = "compilations";
  const auto give_back = [this](Runner* runner) {
    const std::lock_guard lock(mutex_);
    idle_.emplace_back(runner);
    returned_.notify_one();
  };
  const std::unique_ptr<Runner, decltype(give_back)> runner(take().release(), give_back);
  return runner->run(plain);
}

}  // namespace judge

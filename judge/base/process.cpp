#include "base/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <utility>

#if __has_include(<boost/process/v1/child.hpp>)
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/posix.hpp>
#include <boost/process/v1/start_dir.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/posix.hpp>
#include <boost/process/start_dir.hpp>
namespace bp = boost::process;
#endif

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace judge {
namespace {

/// Boost only starts the child. `reap` waits for it, because Boost's waiting is not thread-safe.
template <class... Properties>
pid_t spawn(const fs::path& program, const std::vector<std::string>& arguments, Properties&&... properties) {
  try {
    bp::child child(bp::exe = program.string(), bp::args = arguments,
                    std::forward<Properties>(properties)...);
    child.detach();
    return child.id();
  } catch (const bp::process_error& error) {
    throw JudgeError("cannot start " + program.string() + ": " + error.code().message());
  }
}

}  // namespace

ToolOutput run_tool(const fs::path& tool, const std::vector<std::string>& arguments, const fs::path& folder) {
  const Descriptor in(checked(::open("/dev/null", O_RDONLY | O_CLOEXEC), "open /dev/null"));
  const Descriptor out = memory_file("out");
  const Descriptor err = memory_file("err");
  const int status = reap(spawn(fs::absolute(tool), arguments, bp::start_dir = folder.string(),
                                bp::posix::fd.bind(0, in.get()), bp::posix::fd.bind(1, out.get()),
                                bp::posix::fd.bind(2, err.get())));
  return {status == 0, Blob::of_file(out.get()).str(), Blob::of_file(err.get()).str()};
}

pid_t start_helper(const fs::path& program, const std::vector<std::string>& arguments, int input) {
  bp::environment empty;
  return spawn(program, arguments, bp::posix::fd.bind(0, input), empty);
}

int reap(pid_t child) {
  int status = -1;
  TEMP_FAILURE_RETRY(::waitpid(child, &status, 0));
  return status;
}

}  // namespace judge

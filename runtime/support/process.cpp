#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::size_t kMaxOutputBytes = std::size_t{1} << 20;

/// The child starts in another folder, where a relative TMPDIR would mean something else.
std::vector<std::string> child_environment() {
  std::vector<std::string> settings = {"TMPDIR=" + system_temporary_folder().string()};
  for (char** setting = environ; setting != nullptr && *setting != nullptr; ++setting) {
    if (!std::string_view(*setting).starts_with("TMPDIR=")) settings.emplace_back(*setting);
  }
  return settings;
}

std::vector<char*> null_terminated(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

pid_t spawn(const std::vector<std::string>& command, const fs::path& folder, int output) {
  const std::vector<char*> arguments = null_terminated(command);
  const std::vector<std::string> settings = child_environment();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP);  // so that a kill takes the linker too

  pid_t process = 0;
  const int error = posix_spawn(&process, arguments[0], &actions, &attributes, arguments.data(),
                                null_terminated(settings).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail("cannot run ", command[0], ": ", std::generic_category().message(error));
  return process;
}

/// Reads until the writers are gone or the time is up.
std::string drain(int input, Clock::time_point deadline) {
  std::string text;
  std::array<char, 4096> chunk{};
  while (Clock::now() < deadline) {
    pollfd waiting{input, POLLIN, 0};
    if (poll(&waiting, 1, 100) <= 0) continue;
    const ssize_t count = read(input, chunk.data(), chunk.size());
    if (count == 0) break;
    if (count > 0 && text.size() < kMaxOutputBytes) {
      text.append(chunk.data(), static_cast<std::size_t>(count));
    }
  }
  return text;
}

}  // namespace

ProcessResult run_process(const std::vector<std::string>& command, const fs::path& folder,
                          std::chrono::seconds timeout) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: ", system_error_text());
  const Descriptor input(ends[0]);
  const pid_t process = spawn(command, folder, Descriptor(ends[1]).get());

  const auto deadline = Clock::now() + timeout;
  ProcessResult result{false, drain(input.get(), deadline)};
  int status = 0;  // stays so if the program ignores SIGCHLD; a missing output then tells
  while (waitpid(process, &status, WNOHANG) == 0) {
    if (Clock::now() >= deadline) {
      kill(-process, SIGKILL);
      waitpid(process, &status, 0);
      fail(command[0], " did not finish in ", timeout.count(),
           " s and was stopped; GFXGEN_COMPILE_TIMEOUT sets the limit");
    }
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  if (WIFSIGNALED(status)) result.output += concat("\nerror: killed by signal ", WTERMSIG(status));
  result.succeeded = status == 0;
  return result;
}

}  // namespace gfxgen::runtime

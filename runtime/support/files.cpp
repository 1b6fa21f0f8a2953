#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "support/text.hpp"

namespace gfxgen::runtime {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

std::string system_error_text() { return std::generic_category().message(errno); }

std::string read_file(const fs::path& path) {
  // Without O_NONBLOCK, opening a pipe would wait for ever.
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status{};
  if (file.get() < 0 || fstat(file.get(), &status) != 0) {
    fail("cannot read ", path.string(), ": ", system_error_text());
  }
  if (!S_ISREG(status.st_mode)) fail(path.string(), " is not a file");
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > kMaxFileBytes) {
    fail(path.string(), " is larger than the limit of ", kMaxFileBytes >> 20, " MiB");
  }
  std::string bytes(size, '\0');
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = read(file.get(), bytes.data() + done, size - done);
    if (count == 0) return bytes.substr(0, done);
    if (count < 0 && errno != EINTR) fail("cannot read ", path.string(), ": ", system_error_text());
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;  // opening the file reports it
  fs::create_directories(path.parent_path(), ignored);
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644));
  if (file.get() < 0) fail("cannot write ", path.string(), ": ", system_error_text());
  while (!bytes.empty()) {
    const ssize_t count = write(file.get(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR)
      fail("cannot write ", path.string(), ": ", system_error_text());
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

std::vector<fs::path> children(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator();
       it.increment(error)) {
    paths.push_back(it->path());
  }
  std::ranges::sort(paths);
  return paths;
}

fs::path system_temporary_folder() {
  std::error_code error;
  fs::path folder = fs::temp_directory_path(error);
  if (!error) folder = fs::absolute(folder, error);
  return error ? fs::path("/tmp") : folder;
}

TemporaryFolder::TemporaryFolder() : TemporaryFolder(system_temporary_folder()) {}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / concat(kPrefix, "XXXXXX")).string();
  if (mkdtemp(name.data()) == nullptr) {
    fail("cannot make a folder in ", parent.string(), ": ", system_error_text());
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace gfxgen::runtime

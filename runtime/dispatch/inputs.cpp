#include "dispatch/inputs.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "compilers/hip_files.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

using Json = nlohmann::json;
using Time = std::chrono::system_clock::time_point;

constexpr int kInputsFormat = 1;
constexpr int kNoFolder = -1;

/// A path from one of the job's include folders, so that an entry still serves when they move.
struct Place {
  int folder = kNoFolder;
  std::string path;

  [[nodiscard]] fs::path in(const Job& job) const {
    return folder == kNoFolder ? fs::path(path)
                               : job.include_dirs.at(static_cast<std::size_t>(folder)) / path;
  }
  auto operator<=>(const Place&) const = default;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, folder, path)

struct Input {
  Place place;
  std::string digest;
  bool is_toolchain = false;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Input, place, digest, is_toolchain)

struct Record {
  int format = kInputsFormat;
  std::string symbol;
  std::vector<Input> inputs;
  std::set<std::string> tested;  ///< The names in __has_include.
  std::set<Place> rivals;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, format, symbol, inputs, tested, rivals)

Place place_of(const Job& job, const fs::path& file) {
  for (std::size_t k = 0; k < job.include_dirs.size(); ++k) {
    const std::string start = (job.include_dirs[k] / "").string();
    if (file.string().starts_with(start))
      return {static_cast<int>(k), file.string().substr(start.size())};
  }
  return {kNoFolder, file.string()};
}

/// A wrong "no" costs only a miss on a machine with no compiler.
bool is_toolchain(const std::string& path, const std::optional<HipFiles>& hip) {
  const bool is_hip = hip && (path.starts_with((hip->root / "include/hip/").string()) ||
                              path.starts_with((hip->bitcode / "").string()));
  return is_hip || path.starts_with("/usr/include/") || contains(path, "/lib/gcc/") ||
         contains(path, "/lib/clang/") || contains(path, "/include/c++/") ||
         contains(path, "/sysroot/");
}

/// The compiler does not list a file that it looked for in vain. False if a macro gives the name.
bool add_tested_names(std::string_view text, std::set<std::string>& names) {
  for (const std::string_view test : {"__has_include", "__has_embed"}) {
    for (auto at = text.find(test); at != std::string_view::npos; at = text.find(test, at + 1)) {
      // Libraries define it for compilers that lack it.
      const std::size_t line = text.rfind('\n', at) + 1;
      const std::string_view before = trim(text.substr(line, at - line));
      if (before.starts_with('#') && trim(before.substr(1)) == "define") continue;
      std::string_view rest = text.substr(at + test.size());
      rest = trim(rest.starts_with("_next") ? rest.substr(5) : rest);
      if (!rest.starts_with('(')) continue;  // as in `defined(__has_include)`
      rest = trim(rest.substr(1));
      if (!rest.starts_with('<') && !rest.starts_with('"')) return false;
      names.emplace(rest.substr(1, rest.find_first_of(">\"\n", 1) - 1));
    }
  }
  return true;
}

/// The files that an #include could have meant in place of those read: each that has the end of
/// such a path, in an include folder or beside one of the user's headers. A new one may shadow.
std::set<Place> rivals_of(const Job& job, const Record& record) {
  std::set<Place> folders;
  std::set<std::string> names = record.tested;
  for (std::size_t k = 0; k < job.include_dirs.size(); ++k)
    folders.insert({static_cast<int>(k), ""});
  for (const Input& input : record.inputs) {
    const std::string& path = input.place.path;
    if (!input.is_toolchain) folders.insert({input.place.folder, fs::path(path).parent_path()});
    if (!path.starts_with('/')) names.insert(path);
    for (auto at = path.find('/'); at != std::string::npos; at = path.find('/', at + 1))
      names.insert(path.substr(at + 1));
  }

  std::set<Place> rivals;
  const auto add_if_present = [&](const Place& place) {
    std::error_code ignored;
    if (fs::is_regular_file(place.in(job), ignored)) rivals.insert(place);
  };
  for (const std::string& name : record.tested) {
    if (name.starts_with('/')) add_if_present({kNoFolder, name});
  }
  for (const Place& folder : folders) {
    std::set<std::string, std::less<>> present = {".", ".."};  // saves a stat for most names
    for (const fs::path& child : children(folder.in(job))) present.insert(child.filename());
    for (const std::string& name : names) {
      // The system's paths hold "..", which would lead back to the system's own files.
      if (name.starts_with("../../../")) continue;
      if (present.contains(std::string_view(name).substr(0, name.find('/'))))
        add_if_present({folder.folder, fs::path(folder.path) / name});
    }
  }
  return rivals;
}

/// By the time of its last change of status, which no program can set back.
bool has_changed_since(const fs::path& file, Time started) {
  for (const auto read_status : {stat, lstat}) {
    struct stat status{};
    if (read_status(file.c_str(), &status) != 0) return true;
    // A file system that keeps no fractions may round down by two seconds.
    const auto changed =
        std::chrono::seconds(status.st_ctim.tv_sec) +
        (status.st_ctim.tv_nsec == 0 ? std::chrono::seconds(2)
                                     : std::chrono::nanoseconds(status.st_ctim.tv_nsec));
    if (changed > started.time_since_epoch()) return true;
  }
  return false;
}

std::optional<std::string> contents_of(const fs::path& file) {
  try {
    return read_file(file);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<std::string> record_inputs(const Job& job, const Compiled& compiled, Time started) {
  Record record{kInputsFormat, compiled.symbol, {}, {}, {}};
  if (!compiled.files_read || !add_tested_names(job.source, record.tested)) return std::nullopt;
  if (compiled.files_read->empty() && record.tested.empty() && compiled.symbol == job.entry)
    return "";

  const std::optional<HipFiles> hip = HipFiles::find();
  for (const fs::path& file : *compiled.files_read) {
    const std::optional<std::string> text = contents_of(file);
    if (!text || has_changed_since(file, started)) return std::nullopt;
    const Place place = place_of(job, file);
    const bool toolchain = place.folder == kNoFolder && is_toolchain(place.path, hip);
    if (!toolchain && !add_tested_names(*text, record.tested)) return std::nullopt;
    record.inputs.push_back({place, Digest().add(*text).hex(), toolchain});
  }
  record.rivals = rivals_of(job, record);
  for (const Place& rival : record.rivals) {
    if (has_changed_since(rival.in(job), started)) return std::nullopt;
  }
  const std::vector<std::uint8_t> bytes = Json::to_msgpack(record);  // a path need not be UTF-8
  return std::string(bytes.begin(), bytes.end());
}

InputsCheck check_inputs(const Job& job, const std::string& stored, bool with_toolchain) {
  try {
    const auto record = Json::from_msgpack(stored).get<Record>();
    if (record.format != kInputsFormat) return {"", "a later gfxgen listed its files"};
    for (const Input& input : record.inputs) {
      if (input.is_toolchain && !with_toolchain) continue;
      const fs::path file = input.place.in(job);
      const std::optional<std::string> text = contents_of(file);
      if (!text) return {"", file.string() + " cannot be read"};
      if (Digest().add(*text).hex() != input.digest) return {"", file.string() + " has changed"};
    }
    for (const Place& rival : rivals_of(job, record)) {
      if (!record.rivals.contains(rival)) return {"", rival.in(job).string() + " is new"};
    }
    return {record.symbol, ""};
  } catch (const std::exception&) {
    return {"", "its list of files cannot be read"};
  }
}

}  // namespace gfxgen::runtime

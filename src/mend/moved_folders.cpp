#include "mend/moved_folders.h"

#include "command/tokens.h"
#include "os/files.h"

namespace nvmend {
namespace {

std::string moved(const std::string& given, bool is_library, const Session& session) {
  // A library's own name is kept, since its links lead to a name with the old version in it.
  const std::string path = is_library ? real_path(given).parent_path() / Path(given).filename() : real_path(given);
  for (const auto& [from, to] : session.moved_folders) {
    if ((path + "/").starts_with(from + "/")) {
      return to + path.substr(from.size());
    }
  }
  return given;
}

}  // namespace

Command follow_moved_folders(Command command, const Session& session) {
  for (Argument& argument : command.arguments) {
    const bool is_library =
        argument.id == Option::input && (argument.value.ends_with(".a") || argument.value.ends_with(".so"));
    if (!is_library && argument.id != Option::include_path && argument.id != Option::system_include &&
        argument.id != Option::library_path) {
      continue;
    }
    const Words given = is_library || command.tool == Tool::gcc ? Words{argument.value} : split_list(argument.value);
    Words paths;
    for (const std::string& path : given) {
      paths.push_back(moved(path, is_library, session));
    }
    if (paths != given) {
      std::string& word = argument.words.back();
      word.replace(word.size() - argument.value.size(), argument.value.size(), join(paths, ","));
      argument.value = join(paths, ",");
    }
  }
  return command;
}

}  // namespace nvmend

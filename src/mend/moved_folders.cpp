#include "mend/moved_folders.h"

#include "os/files.h"

namespace nvmend {

Command follow_moved_folders(Command command, const Session& session) {
  for (Argument& argument : command.arguments) {
    const bool is_library =
        argument.id == Option::input && (argument.value.ends_with(".a") || argument.value.ends_with(".so"));
    if (!is_library && argument.id != Option::include_path && argument.id != Option::system_include &&
        argument.id != Option::library_path) {
      continue;
    }
    // A library's own name is kept, since its links lead to a name with the old version in it.
    const Path given = argument.value;
    const std::string path = is_library ? real_path(given).parent_path() / given.filename() : real_path(given);
    for (const auto& [from, to] : session.moved_folders) {
      if ((path + "/").starts_with(from + "/")) {
        std::string& word = argument.words.back();
        const std::string moved = to + path.substr(from.size());
        word.replace(word.size() - argument.value.size(), argument.value.size(), moved);
        argument.value = moved;
        break;
      }
    }
  }
  return command;
}

}  // namespace nvmend

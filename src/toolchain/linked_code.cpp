#include "toolchain/linked_code.h"

#include <cstdint>
#include <cstring>

namespace nvmend {
namespace {

constexpr std::string_view relocatable_section = "__nv_relfatbin";

Words archives_named(const Words& libraries, const Words& folders, bool prefers_shared, Facts& facts) {
  Words files;
  for (const std::string& library : libraries) {
    const std::string name = library.starts_with(':') ? library.substr(1) : concat("lib", library, ".a");
    for (const std::string& folder : folders) {
      if (prefers_shared && !facts.find(concat(folder, "/lib", library, ".so")).empty()) {
        break;
      }
      if (!facts.find(concat(folder, "/", name)).empty()) {
        files.push_back(concat(folder, "/", name));
        break;
      }
    }
  }
  return files;
}

/// The members of an archive, or else the file itself.
std::vector<std::string_view> objects_in(std::string_view bytes) {
  constexpr std::string_view magic = "!<arch>\n";
  constexpr size_t header_size = 60;
  constexpr size_t size_field = 48;
  if (!bytes.starts_with(magic)) {
    return {bytes};
  }
  std::vector<std::string_view> members;
  for (size_t at = magic.size(); at + header_size <= bytes.size();) {
    const size_t size = leading_number(bytes.substr(at + size_field, 10)).value_or(0);
    members.push_back(bytes.substr(at + header_size, size));
    at += header_size + size + size % 2;
  }
  return members;
}

Command linker_arguments(const Command& command) {
  Words words = command.list_values(Option::linker_options);
  for (const Argument& argument : command.all(Option::unknown)) {
    append(words, argument.words[0].starts_with("-Wl,") ? split(argument.words[0].substr(4), ",") : Words{});
  }
  return Command::parse(words);
}

template <class Number>
Number number_at(std::string_view bytes, size_t offset) {
  Number number = 0;
  if (offset + sizeof number <= bytes.size()) {
    std::memcpy(&number, bytes.data() + offset, sizeof number);
  }
  return number;
}

/// A fatbin is a header, and entries that each have a header. The offsets are the same from CUDA 11.2 to 13.2.
std::vector<Arch> machine_code_in(std::string_view fatbin) {
  constexpr uint16_t machine_code = 2;
  constexpr uint64_t arch_specific = 1U << 20U;
  constexpr uint64_t family_specific = 1U << 21U;
  std::vector<Arch> archs;
  std::string_view entries = fatbin.substr(std::min<size_t>(16, fatbin.size()), number_at<uint64_t>(fatbin, 8));
  while (number_at<uint32_t>(entries, 4) > 0) {
    const auto flags = number_at<uint64_t>(entries, 40);
    const char suffix = (flags & arch_specific) != 0 ? 'a' : (flags & family_specific) != 0 ? 'f' : '\0';
    if (number_at<uint16_t>(entries, 0) == machine_code) {
      archs.push_back({number_at<int32_t>(entries, 28), suffix});
    }
    const size_t payload = std::min<uint64_t>(number_at<uint64_t>(entries, 8), entries.size());
    entries.remove_prefix(std::min(number_at<uint32_t>(entries, 4) + payload, entries.size()));
  }
  return archs;
}

}  // namespace

LinkedFiles LinkedFiles::of(const Command& command, Facts& facts) {
  const Command passed = linker_arguments(command);
  Words folders = command.list_values(Option::library_path);
  append(folders, passed.list_values(Option::library_path));
  const Words words = command.words();
  const bool prefers_shared = std::ranges::none_of(
      words, [](const std::string& word) { return word == "-static" || contains(word, "-Bstatic"); });
  LinkedFiles files{command.inputs(), passed.inputs()};
  append(files.direct, archives_named(command.list_values(Option::library), folders,
                                      prefers_shared && command.tool == Tool::gcc, facts));
  append(files.passed, archives_named(passed.list_values(Option::library), folders, prefers_shared, facts));
  return files;
}

Words LinkedFiles::all() const {
  Words files = direct;
  append(files, passed);
  return files;
}

Words with_relocatable_code(Words files, Facts& facts) {
  std::erase_if(files, [&](const std::string& file) {
    return contains(Path(file).filename().string(), ".so") || file.ends_with("libcudadevrt.a") ||
           facts.strings_in(file, relocatable_section).empty();
  });
  return files;
}

std::vector<Arch> common_targets(const Words& files, Facts& facts) {
  constexpr std::string_view magic("\x50\xed\x55\xba\x01\x00\x10\x00", 8);
  std::optional<std::vector<Arch>> common;
  for (const std::string& file : files) {
    const std::string bytes = facts.read(file).value_or("");
    for (const std::string_view object : objects_in(bytes)) {
      if (const size_t at = object.find(magic); at != std::string::npos && contains(object, relocatable_section)) {
        const std::vector<Arch> archs = machine_code_in(object.substr(at));
        common = common.value_or(archs);
        std::erase_if(*common, [&](Arch arch) { return !has(archs, arch); });
      }
    }
  }
  return common.value_or(std::vector<Arch>{});
}

}  // namespace nvmend

#include "base/embedded.h"
#include "remedy/verb.h"

namespace nvmend {
namespace {

Path unpack_one(const Order& order, const std::string& name, std::string_view text) {
  return order.facts.unpack({{name, std::string(text)}}) / name;
}

/// With the rest of its area of `shims/`, which it may include. It may be a folder.
Path unpack_shim(const Order& order) {
  const std::string& shim = order.argument.text();
  const std::string area = concat("shims/", shim.substr(0, shim.find('/')), "/");
  FileTree files;
  bool exists = false;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name.starts_with(area)) {
      files.emplace(file.name.substr(area.size()), file.text);
      exists |= concat(file.name, "/").starts_with(concat("shims/", shim, "/"));
    }
  }
  if (!exists) {
    order.argument.fail(concat("there is no shim '", shim, "'"));
  }
  return order.facts.unpack(files) / after(shim, "/");
}

Change forcing(const Order& order, const std::string& header) {
  // gcc does not take the option and its value as one word.
  const Words for_gcc{std::string(spec_of(Option::pre_include).short_name), header};
  return {add_missing(order.command,
                      order.command.tool == Tool::gcc ? for_gcc : Words{spell(Option::pre_include, header)})};
}

/// Where the header is read from: a copy of ours, if there is one already, or else the toolkit or the compiler.
std::optional<Path> folder_with(const std::string& header, const Order& order) {
  Words folders;
  for (const Argument& argument : order.command.all(Option::include_path)) {
    append(folders, argument.origin == Origin::mend ? Words{argument.value} : Words{});
  }
  append(folders, order.facts.toolkit().include_folders);
  if (const auto compiler = order.facts.host_compiler_of(order.command)) {
    append(folders, compiler->include_folders);
  }
  const auto found = std::ranges::find_if(
      folders, [&](const std::string& folder) { return order.facts.read(Path(folder) / header).has_value(); });
  return found == folders.end() ? std::nullopt : std::optional<Path>(*found);
}

}  // namespace

Proposal force_include(const Order& order) {
  const std::string& header = order.argument.text();
  const bool has_c_source =
      std::ranges::any_of(order.command.sources(), [](const std::string& file) { return file.ends_with(".c"); });
  if (!has_c_source || order.command.has(Option::language)) {
    return forcing(order, header);
  }
  return forcing(order,
                 unpack_one(order, "not_for_c.h", concat("#ifdef __cplusplus\n#include <", header, ">\n#endif\n")));
}

Proposal force_shim(const Order& order) { return forcing(order, unpack_shim(order)); }

// nvcc's own -include lands after cuda_runtime.h.
Proposal force_shim_first(const Order& order) {
  return Change{add_missing(order.command, {spell(Option::host_options, "-include," + unpack_shim(order).string())})};
}

Proposal shadow_headers(const Order& order) {
  return Change{add_missing(order.command, {spell(Option::include_path, unpack_shim(order).string())}, true)};
}

// It goes first, so that the command's libraries serve it too.
Proposal link_shim(const Order& order) {
  if (order.command.phase() != Phase::link) {
    return std::nullopt;
  }
  return Change{add_missing(order.command, {unpack_shim(order)}, true)};
}

Proposal force_code(const Order& order) {
  return forcing(order,
                 unpack_one(order, "forced.h", concat("#ifdef __cplusplus\n", order.argument.text(), "\n#endif\n")));
}

Proposal patch_header(const Order& order) {
  order.argument.allow_keys({"header", "find", "put", "along-with"});
  const std::string& header = order.argument.require("header").text();
  const auto folder = folder_with(header, order);
  if (!folder) {
    return std::nullopt;
  }
  const std::string original = order.facts.read(*folder / header).value_or("");
  FileTree files{
      {header,
       Pattern(order.argument.require("find").text()).replace_all(original, order.argument.require("put").text())}};
  if (files[header] == original) {
    return Change{};
  }
  // A header finds its neighbours before those on -I, so those that lead to it are copied too.
  const Yaml* neighbours = order.argument.find("along-with");
  for (const std::string& pattern : neighbours != nullptr ? neighbours->texts() : Words{}) {
    for (const Path& file : order.facts.find(*folder / pattern)) {
      if (const auto text = order.facts.read(file)) {
        files.emplace(file.lexically_relative(*folder), *text);
      }
    }
  }
  Edit edit{{}, {spell(Option::include_path, order.facts.unpack(files).string())}, true};
  // An earlier copy of this header is out of date now.
  std::ranges::copy_if(
      order.command.all(Option::include_path), std::back_inserter(edit.removed),
      [&](const Argument& argument) { return argument.origin == Origin::mend && argument.value == *folder; });
  return Change{{edit}};
}

Proposal skip_header(const Order& order) {
  const auto guard = Pattern(order.argument.text()).find(order.facts.read(order.match.evidence.file).value_or(""));
  if (!guard || !guard->contains("guard") || !is_identifier(guard->at("guard"))) {
    return std::nullopt;
  }
  return Change{add_missing(order.command, {spell(Option::define, guard->at("guard"))})};
}

}  // namespace nvmend

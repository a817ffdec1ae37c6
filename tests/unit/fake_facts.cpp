#include "fake_facts.h"

#include <fnmatch.h>

#include "toolchain/places.h"

namespace nvmend {
namespace {

Words texts_or(const Yaml& example, std::string_view key, const Words& fallback) {
  const Yaml* value = example.find(key);
  return value != nullptr ? value->texts() : fallback;
}

HostCompiler gcc_named(const std::string& name, const std::string& processor) {
  const int major = leading_number(after(name, "-")).value_or(0);
  const int standard = major >= 16 ? 2020 : major >= 11 ? 2017 : 2014;
  return {concat("/", name, "/g++"), "GCC", {major, 1}, standard, processor, {concat("/", name, "/include")}};
}

Toolkit toolkit_of(Version version, const Words& lacking) {
  const std::string_view archs = version < Version{11, 8}   ? "35 37 50 52 53 60 61 62 70 72 75 80 86"
                                 : version < Version{12, 0} ? "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90"
                                 : version < Version{13, 0}
                                     ? "50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a"
                                     : "75 80 86 87 88 89 90 90a 100 100a 100f 110 110a 120 120a";
  Toolkit toolkit{.nvcc = "/cuda/bin/nvcc",
                  .root = "/cuda",
                  .version = version,
                  .targets = {{}, {version.major < 13 ? 52 : 75}, version >= Version{11, 8}},
                  .standards = {2003, 2011, 2014, 2017},
                  .include_folders = {"/cuda/include"},
                  .library_folders = {"/cuda/lib/stubs", "/cuda/lib"}};
  for (const std::string& name : split(archs, " ")) {
    toolkit.targets.archs.push_back(Arch::parse(name).value_or(Arch{}));
  }
  append(toolkit.standards, version.major >= 12 ? std::vector{2020} : std::vector<int>{});
  for (const OptionSpec& spec : option_table()) {
    append(toolkit.options, {std::string(spec.long_name), std::string(spec.short_name)});
  }
  std::erase_if(toolkit.options, [&](const std::string& name) { return has(lacking, name); });
  return toolkit;
}

}  // namespace

FakeFacts::FakeFacts(const Yaml& example)
    : toolkit_(toolkit_of(Version::parse(texts_or(example, "toolkit", {"12.1"})[0]).value_or(Version{}),
                          texts_or(example, "lacks", {}))),
      newest_gcc_(toolkit_.version.major >= 13 ? 15 : toolkit_.version.major),
      host_(texts_or(example, "host", {"gcc-12"})[0]),
      processor_(texts_or(example, "processor", {this_processor()})[0]),
      broken_(texts_or(example, "broken", {})) {
  toolkit_.include_folders = texts_or(example, "include-folder", toolkit_.include_folders);
  settings_.gpus.emplace();
  for (const std::string& gpu : texts_or(example, "gpus", {})) {
    settings_.gpus->push_back(leading_number(gpu).value_or(0));
  }
  settings_.driver = Version::parse(texts_or(example, "driver", {""})[0]);
  builds_old_targets_ = !has(texts_or(example, "lacks", {}), "old-targets");
  settings_.local_targets = example.find("local") != nullptr;
  for (const std::string& name : texts_or(example, "spares", {})) {
    spares_.push_back(gcc_named(name, processor_));
  }
  if (const Yaml* files = example.find("files")) {
    for (const Yaml& file : files->entries()) {
      files_[file.key] = file.text();
      project_.sources.emplace_back(file.key);
      project_.build_text += file.key == "makefile" ? file.text() : "";
    }
  }
  toolkits_ = {toolkit_};
  for (const std::string& version : texts_or(example, "toolkits", {})) {
    Toolkit& other = toolkits_.emplace_back(toolkit_of(Version::parse(version).value_or(Version{}), {}));
    other.root = "/cuda-" + version;
    other.nvcc = other.root / "bin/nvcc";
  }
  settings_.environment = Environment(texts_or(example, "env", {"PATH=/cuda/bin"}));
  stale_objects_ = texts_or(example, "stale", {});
  const Yaml* compiled = example.find("compiled");
  for (const Yaml& object : compiled != nullptr ? compiled->entries() : std::vector<Yaml>{}) {
    const Words words = split(object.text().substr(0, object.text().find(" => ")), " ");
    compiles_[object.key] = {.tool = words[0],
                             .program = words[0],
                             .arguments = {words.begin() + 1, words.end()},
                             .mended = split(after(object.text(), " => "), " ")};
  }
  if (compiled != nullptr || example.find("under-run") != nullptr) {
    settings_.session.id = "example";
  }
}

// A variable leads to the toolkit if it starts with /cuda.
std::vector<ToolkitVariable> FakeFacts::toolkit_variables() {
  std::vector<ToolkitVariable> variables;
  for (const std::string name : {"CUDACXX", "CUDA_HOME", "PATH"}) {
    const std::string value = settings_.environment.get(name);
    const bool is_usable = value.starts_with("/cuda");
    variables.push_back({.variable = name,
                         .value = name == "PATH" && !is_usable ? "" : value,
                         .toolkit = is_usable ? std::optional(toolkit_) : std::nullopt,
                         .is_usable = is_usable,
                         .names_root = name == "CUDA_HOME"});
  }
  return variables;
}

bool FakeFacts::can_compile_with(const Toolkit& toolkit) {
  return !is_same_toolkit(toolkit, toolkit_) || !has(broken_, host_);
}

RecordEntries FakeFacts::recorded(Selection selection) {
  if (selection == Selection::mended) {
    RecordEntries entries;
    for (const auto& [object, compile] : compiles_) {
      if (is_selected(compile, selection)) {
        entries.push_back(compile);
      }
    }
    return entries;
  }
  if (selection == Selection::with_stale_objects) {
    return {{.stale_objects = stale_objects_}};
  }
  return {};
}

// An object's hash is its name.
std::map<std::string, RecordEntry> FakeFacts::compiles_of(const Words& /*hashes*/) { return compiles_; }

std::optional<HostCompiler> FakeFacts::host_compiler(const std::string& name) {
  if (name == "gcc" || name == "g++" || name == gcc_named(host_, processor_).path) {
    return gcc_named(host_, processor_);
  }
  const auto spare = std::ranges::find(spares_, Path(name), &HostCompiler::path);
  return spare == spares_.end() ? std::nullopt : std::optional(*spare);
}

PairingResult FakeFacts::test_compile(const HostCompiler& compiler, const Words& flags) {
  if (has(broken_, "gcc-" + std::to_string(compiler.version.major))) {
    return {Verdict::fails, {"tuple", "type_traits"}};
  }
  const bool lacks_standard = compiler.version.major < 10 && has(flags, "-std=c++20");
  return {compiler.version.major > newest_gcc_ || lacks_standard ? Verdict::refused : Verdict::works, {}};
}

// An example gives a Python as text: the CUDA version of its PyTorch, if it has one.
std::optional<PyTorch> FakeFacts::pytorch_of(const Path& python) {
  const auto cuda = Version::parse(read(python).value_or(""));
  return cuda ? std::optional(PyTorch{.cuda = cuda, .folder = "/packages/torch"}) : std::nullopt;
}

std::optional<std::string> FakeFacts::read(const Path& file) {
  const auto found = files_.find(Yaml::plain_key(file.string()));
  return found == files_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Path> FakeFacts::find(const std::string& pattern) {
  std::vector<Path> found;
  for (const auto& [name, text] : files_) {
    if ((name + "/").starts_with(Yaml::plain_key(pattern) + "/")) {
      return {pattern};
    }
    if (fnmatch(Yaml::plain_key(pattern).c_str(), name.c_str(), 0) == 0) {
      found.emplace_back(name);
    }
  }
  return found;
}

// An example gives an object as text: a compiler's signature, or the names of sections, images and symbols.
std::vector<ObjectFile> FakeFacts::objects_in(const Path& file, Detail /*detail*/) {
  const auto text = read(file);
  if (!text) {
    return {};
  }
  ObjectFile object{.is_relocatable = contains(*text, "__nv_relfatbin"), .compilers = {*text}, .content_hash = file};
  Images images;
  for (const std::string& word : split(*text, ". ")) {
    object.symbols.push_back({.name = word, .is_defined = true});
    if (const auto arch = word.starts_with("sm_") ? Arch::parse(word) : std::nullopt) {
      images.push_back(Image::machine_code(*arch));
    }
  }
  if (!images.empty()) {
    object.fatbins = {images};
  }
  return {object};
}

bool FakeFacts::is_host_header(const Path& file) {
  return contains(file.string(), "/include/c++/") || contains(file.string(), "/lib/gcc/") ||
         contains(file.string(), "/sysroot/");
}

Path FakeFacts::unpack(const FileTree& files) {
  if (files.contains("edited")) {
    files_["/shims/edited"] = files.at("edited");
  }
  return "/shims";
}

Words FakeFacts::strings_in(const Path& file, std::string_view marker) {
  const std::string text = read(file).value_or("");
  return text.ends_with(marker) ? Words{""} : split(after(text, marker), "\n");
}

}  // namespace nvmend

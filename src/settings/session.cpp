#include "settings/session.h"

namespace nvmend {
namespace {

// Joined by semicolons: the id, the nvcc, "replace" or "keep", and then pairs of folders.
constexpr std::string_view variable = "NVMEND_SESSION";
constexpr std::string_view command_variable = "NVMEND_SESSION_COMMAND";
constexpr std::string_view state_variable = "NVMEND_SESSION_STATE";

std::string escaped(std::string_view item) { return replace_all(replace_all(item, "%", "%25"), ";", "%3B"); }

std::string unescaped(std::string_view item) { return replace_all(replace_all(item, "%3B", ";"), "%25", "%"); }

}  // namespace

Session Session::read(const Environment& environment) {
  Words items = split(environment.get(variable), ";");
  std::ranges::transform(items, items.begin(), unescaped);
  Session session{.id = items.empty() ? "" : items[0],
                  .command = environment.get(command_variable),
                  .state_folder = environment.get(state_variable)};
  if (items.size() >= 3) {
    session.nvcc = items[1];
    session.replaces_toolkit = items[2] == "replace";
  }
  for (size_t at = 3; at + 1 < items.size(); at += 2) {
    session.moved_folders.emplace_back(items[at], items[at + 1]);
  }
  return session;
}

void Session::write(Environment& environment) const {
  Words items{id};
  append(items, nvcc.empty() ? Words{} : Words{nvcc, replaces_toolkit ? "replace" : "keep"});
  for (const auto& [from, to] : moved_folders) {
    append(items, {from, to});
  }
  std::ranges::transform(items, items.begin(), escaped);
  environment.set(variable, join(items, ";"));
  environment.set(command_variable, command);
  environment.set(state_variable, state_folder);
}

}  // namespace nvmend

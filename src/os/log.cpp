#include "os/log.h"

#include <fcntl.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include "os/descriptor.h"

namespace nvmend {
namespace {

spdlog::sink_ptr open_sink(const std::string& destination) {
  if (destination == "stderr") {
    return std::make_shared<spdlog::sinks::stderr_sink_st>();
  }
  spdlog::file_event_handlers handlers;
  handlers.after_open = [](const auto& /*name*/, std::FILE* file) { fcntl(fileno(file), F_SETFD, FD_CLOEXEC); };
  return std::make_shared<spdlog::sinks::basic_file_sink_st>(destination, false, handlers);
}

}  // namespace

Log::Log(const std::string& destination) {
  if (destination.empty()) {
    return;
  }
  try {
    auto logger = std::make_shared<spdlog::logger>("nvmend", open_sink(destination));
    logger->set_pattern("nvmend: [%Y-%m-%d %T.%e %P] %v");
    logger->set_error_handler([](const std::string& /*problem*/) {});
    logger->flush_on(spdlog::level::info);
    write_ = [logger](const std::string& text) {
      for (const std::string_view line : lines_of(text)) {
        logger->log(spdlog::level::info, spdlog::string_view_t(line.data(), line.size()));
      }
    };
  } catch (const spdlog::spdlog_ex& error) {
    write_all(STDERR_FILENO, concat("nvmend: no debug log: ", error.what(), "\n"));
  }
}

}  // namespace nvmend

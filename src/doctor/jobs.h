#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "base/text.h"

namespace nvmend {

/// Says on stderr what is going on, once the user has been kept waiting.
class Progress {
 public:
  void show(const std::string& activity);

 private:
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  std::string shown_;
};

struct Job {
  std::string activity;
  std::function<std::string()> work;
};

/// Gives the jobs' answers in order. That of a job which threw is the exception's text.
/// Each runs in a process of its own, since `ask` waits on signals, which threads would take from each other.
Words run_jobs(const std::vector<Job>& jobs, Progress& progress);

}  // namespace nvmend

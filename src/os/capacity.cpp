#include "os/capacity.h"

#include <sched.h>
#include <unistd.h>

#include <cstdlib>

#include "os/files.h"

namespace nvmend {

long usable_memory() {
  long bytes = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  // A line is `0::/group` with cgroup 2, and `4:memory:/group` with cgroup 1. Every parent group may set a limit.
  for (const std::string& line : split(read_file("/proc/self/cgroup").value_or(""), "\n")) {
    const bool is_unified = line.starts_with("0::");
    for (Path group = after(line, is_unified ? "::" : ":memory:"); !group.empty();
         group = group.has_relative_path() ? group.parent_path() : Path()) {
      const std::string file = concat("/sys/fs/cgroup", is_unified ? "" : "/memory", group.string(),
                                      is_unified ? "/memory.max" : "/memory.limit_in_bytes");
      const long limit = std::strtol(read_file(file).value_or("").c_str(), nullptr, 10);
      bytes = limit > 0 ? std::min(bytes, limit) : bytes;
    }
  }
  return bytes;
}

long usable_processors() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN);
}

}  // namespace nvmend

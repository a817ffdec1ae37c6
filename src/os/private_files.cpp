#include "os/private_files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace nvmend {
namespace {

constexpr mode_t others_write = S_IWGRP | S_IWOTH;

bool is_own_link(const Path& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode) && status.st_uid == geteuid();
}

}  // namespace

bool has_trusted_owner(const Path& file) {
  struct stat status {};
  return stat(file.c_str(), &status) == 0 && (status.st_uid == 0 || status.st_uid == geteuid());
}

bool ensure_private_folder(const Path& folder) {
  struct stat status {};
  if (lstat(folder.c_str(), &status) != 0) {
    create_private_folders(folder);
    if (lstat(folder.c_str(), &status) != 0) {
      return false;
    }
  }
  // A link, and what it leads to, must both be the user's.
  const uid_t user = geteuid();
  if (status.st_uid != user || (S_ISLNK(status.st_mode) && stat(folder.c_str(), &status) != 0)) {
    return false;
  }
  return S_ISDIR(status.st_mode) && status.st_uid == user && (status.st_mode & others_write) == 0 &&
         access(folder.c_str(), W_OK) == 0;
}

void create_private_folders(const Path& folder) {
  if (folder.has_relative_path() && !file_exists(folder)) {
    create_private_folders(folder.parent_path());
    if (mkdir(folder.c_str(), 0700) == 0) {
      chmod(folder.c_str(), 0700);
    }
  }
}

bool is_private(const Path& path) {
  struct stat status {};
  // A link's mode is 0777.
  return lstat(path.c_str(), &status) == 0 && status.st_uid == geteuid() && (status.st_mode & others_write) == 0;
}

bool make_private(const Path& path) {
  struct stat status {};
  if (lstat(path.c_str(), &status) != 0) {
    return errno == ENOENT;
  }
  return status.st_uid == geteuid() && !S_ISLNK(status.st_mode) &&
         ((status.st_mode & others_write) == 0 || chmod(path.c_str(), status.st_mode & ~others_write) == 0);
}

bool make_tree_private(const Path& folder) {
  if (!make_private(folder)) {
    return false;
  }
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (!is_own_link(entry.path()) && !make_tree_private(entry.path())) {
      return false;
    }
  }
  return true;
}

bool lets_anyone_rename(const Path& folder) {
  struct stat status {};
  return stat(folder.c_str(), &status) == 0 && (status.st_mode & (S_IWOTH | S_ISVTX)) == S_IWOTH;
}

}  // namespace nvmend

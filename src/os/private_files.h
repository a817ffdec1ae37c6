#pragma once

#include "os/files.h"

// What keeps other users from changing the files that nvmend puts into a compile.

namespace nvmend {

/// Owned by this user or by root.
bool has_trusted_owner(const Path& file);
/// Creates the folder if need be. True if it is this user's, and only they can write to it.
bool ensure_private_folder(const Path& folder);
/// Creates the folder and those above it that are missing, for this user alone, whatever the umask.
void create_private_folders(const Path& folder);
/// True if it is this user's, no link, and nobody else can write to it.
bool is_private(const Path& path);
/// Takes others' right to write away. False if it is a link or someone else's; true if it does not exist.
bool make_private(const Path& path);
/// The same for a folder and all below it. Links below it need only be this user's.
bool make_tree_private(const Path& folder);
/// True if anyone can rename what this folder holds: a shared one without the sticky bit.
bool lets_anyone_rename(const Path& folder);

}  // namespace nvmend

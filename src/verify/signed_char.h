// Once a build for x86 is mended for Arm, each file of its programs must have x86's signed `char`. `find_mixing` asks
// this of each link.
#pragma once

#include "verify/mixing.h"

namespace nvmend {

/// Reads a link's objects on first use, since most links need none of them.
using ObjectsOfLink = std::function<const std::vector<LinkedObject>&()>;

/// Adds to `mixing` each file that has Arm's unsigned `char`, if nvmend has made `char` signed in others.
void check_signed_char(const Command& link, const ObjectsOfLink& objects, Facts& facts, Mixing& mixing);

}  // namespace nvmend

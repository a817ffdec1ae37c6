#include "verify/signed_char.h"

#include "command/partial_compile.h"
#include "record/earlier_changes.h"
#include "toolchain/arm.h"
#include "verify/x86_code.h"

namespace nvmend {
namespace {

/// Whether nvmend has made `char` signed in this link or this build, or an earlier build has in one of the objects.
bool has_signed_char(const Command& link, const ObjectsOfLink& objects, Facts& facts) {
  if (was_given_signed_char(link.without_mends(), link) || !facts.recorded(Selection::with_signed_char).empty()) {
    return true;
  }
  const auto is_signed = [](const LinkedObject& object) {
    return object.compile && flags_for_signed_char(object.command_as_run()).empty();
  };
  return was_changed(EarlierChange::signed_char, facts.settings().session) && std::ranges::any_of(objects(), is_signed);
}

/// What came from elsewhere was built for Arm by its maker.
bool has_unsigned_char(const LinkedObject& object, const Command& link, Facts& facts) {
  if (object.compile) {
    return !flags_for_signed_char(object.command_as_run()).empty();
  }
  return was_made_here(object, link, facts) && !sources_of_object(object, facts).empty();
}

bool was_linked_with_unsigned_char(const LinkedObject& product, Facts& facts) {
  if (!product.compile) {
    return true;
  }
  const Command link = with_absolute_paths(product);
  if (!link.sources().empty() && has_unsigned_char(product, link, facts)) {
    return true;
  }
  return std::ranges::any_of(objects_of_link(link, facts), [&](const LinkedObject& part) {
    const bool is_newer = part.compile && part.compile->added_at > product.compile->added_at;
    return is_newer || has_unsigned_char(part, link, facts);
  });
}

void refuse_as_from_before(const LinkedObject& file, std::string_view made, Mixing& mixing) {
  mixing.add_stale(file.name(), concat("was ", made, " before char was made signed"));
  mixing.predates_signed_char = true;
}

/// A file that needed no mend was written for x86 like the one beside it.
void check_inputs(const Command& link, const ObjectsOfLink& objects, Facts& facts, Mixing& mixing) {
  const std::string unsigned_char = "compiled with Arm's unsigned char";
  for (const std::string& source : flags_for_signed_char(link).empty() ? Words{} : link.sources()) {
    mixing.add_error(source, "would be " + unsigned_char);
  }
  for (const LinkedObject& object : objects()) {
    if (!has_unsigned_char(object, link, facts)) {
      continue;
    }
    if (!object.compile) {
      refuse_as_from_before(object, "compiled", mixing);
    } else if (const auto place = place_of_x86_only_code(with_absolute_paths(object), facts)) {
      mixing.add_error(object.name(), "lacks the code for x86 at " + *place);
    } else {
      mixing.add_error(object.name(), "was " + unsigned_char);
    }
  }
  for (const LinkedObject& library : own_shared_libraries_of(link, facts)) {
    if (was_linked_with_unsigned_char(library, facts)) {
      refuse_as_from_before(library, "compiled", mixing);
    }
  }
}

/// The programs that this build linked before it turned out to be for x86.
void check_earlier_links(const Command& link, Facts& facts, Mixing& mixing) {
  constexpr long long outdated = 1'000'000'000;
  for (const RecordEntry& entry : facts.recorded(Selection::all)) {
    if (entry.kind != RecordEntry::Kind::call || entry.has_failed || entry.arguments.empty()) {
      continue;
    }
    if (entry.has_signed_char) {
      return;
    }
    LinkedObject product{.compile = entry};
    const Command earlier = product.command();
    if (entry.is_probe || earlier.phase() != Phase::link || earlier.inputs().empty() ||
        !compiles_for_arm(earlier, facts)) {
      continue;
    }
    product.file = (Path(entry.folder) / output_of_link(earlier)).lexically_normal();
    const long long changed_at = time_of_change(product.file);
    const bool is_as_linked = changed_at > outdated && changed_at <= entry.added_at;
    const bool is_own = facts.resolve(product.file) == facts.resolve(output_of_link(link));
    if (is_as_linked && !is_own && was_linked_with_unsigned_char(product, facts)) {
      refuse_as_from_before(product, "linked", mixing);
    }
  }
}

}  // namespace

void check_signed_char(const Command& link, const ObjectsOfLink& objects, Facts& facts, Mixing& mixing) {
  // The test for Arm comes second since it may start the compiler, which a build that works must not see.
  if (has_signed_char(link, objects, facts) && compiles_for_arm(link, facts)) {
    check_inputs(link, objects, facts, mixing);
    check_earlier_links(link, facts, mixing);
  }
}

}  // namespace nvmend

// The stored form of the record's types. A field that a stored entry lacks keeps its default.
#pragma once

#include "record/build_record.h"
#include "record/plan.h"
#include "store/journal_json.h"

namespace nvmend {

// NOLINTBEGIN(misc-definitions-in-headers,readability-identifier-naming,modernize-use-using)
NLOHMANN_JSON_SERIALIZE_ENUM(Note::Kind, {{Note::Kind::explained, "explained"},
                                          {Note::Kind::mended, "mended"},
                                          {Note::Kind::passed, "passed"},
                                          {Note::Kind::warning, "warning"}})
NLOHMANN_JSON_SERIALIZE_ENUM(RecordEntry::Kind, {{RecordEntry::Kind::call, "call"},
                                                 {RecordEntry::Kind::start, "start"},
                                                 {RecordEntry::Kind::restart, "restart"},
                                                 {RecordEntry::Kind::end, "end"}})
NLOHMANN_JSON_SERIALIZE_ENUM(RecordEntry::ToolkitChoice, {{RecordEntry::ToolkitChoice::none, "none"},
                                                          {RecordEntry::ToolkitChoice::guessed, "guessed"},
                                                          {RecordEntry::ToolkitChoice::switched, "switched"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Note, kind, rule, subject, cause, changed, assumed, cure, remarks,
                                                added_flags, removed_flags, error_files, need)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RecordEntry, kind, time, build, build_command, folder, tool, program,
                                                arguments, mended, variables, objects, toolkit, nvcc, toolkit_choice,
                                                made_at, is_old_source, has_failed, error, stale_objects, notes,
                                                are_notes_shown, sources, added_at, is_probe, has_signed_char)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FolderMove, from, to, is_shared)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ToolkitSwitch, nvcc, root, include_folder, library_folder,
                                                replaced_roots, replaces_all, moves)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Plan, toolkit, variables)
// NOLINTEND(misc-definitions-in-headers,readability-identifier-naming,modernize-use-using)

}  // namespace nvmend

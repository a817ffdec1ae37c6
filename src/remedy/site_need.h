// Tests the `needs` of the verb `edit-source`: what must hold around a place before its tokens may be replaced.
#pragma once

#include "remedy/searched_files.h"
#include "source/name_uses.h"

namespace nvmend {

class SiteNeed {
 public:
  SiteNeed(const Yaml& argument, const Diagnostic& error, SearchedFiles& files)
      : error_(error), files_(files), needs_(argument.text_at("needs")), name_(argument.text_at("name")) {}

  bool is_met_at(const SearchedFile& file, size_t at);
  /// The project's namespaces that declare the name; only the global one, if it does.
  const Words& homes();

 private:
  bool is_in_reach(const std::string& home);
  bool may_be_in_function(const SearchedFile& file, size_t at);
  bool is_inherited_at(const SearchedFile& file, size_t at);
  Words bases_of(const std::string& owner);
  source::Member member_inherited_by(const std::string& owner);

  const Diagnostic& error_;
  SearchedFiles& files_;
  std::string needs_;
  std::string name_;
  std::optional<Words> homes_;
  std::map<std::string, source::Member> members_;
};

}  // namespace nvmend

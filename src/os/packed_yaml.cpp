#include "os/packed_yaml.h"

#include <cstdint>

namespace nvmend {
namespace {

void put_number(std::string& packed, size_t number) {
  for (const unsigned shift : {16U, 8U, 0U}) {
    packed += static_cast<char>(number >> shift);
  }
}

size_t take_number(std::string_view& packed) {
  size_t number = 0;
  for (const char byte : packed.substr(0, 3)) {
    number = number << 8U | static_cast<uint8_t>(byte);
  }
  packed.remove_prefix(3);
  return number;
}

void take_value(std::string_view& packed, Yaml& value) {
  value.kind = static_cast<Yaml::Kind>(take_number(packed));
  for (std::string* text : {&value.place, &value.key, &value.scalar}) {
    const size_t size = take_number(packed);
    *text = packed.substr(0, size);
    packed.remove_prefix(size);
  }
  value.children.resize(take_number(packed));
  for (Yaml& child : value.children) {
    take_value(packed, child);
  }
}

}  // namespace

std::string pack_yaml(const Yaml& value) {
  std::string packed;
  put_number(packed, static_cast<size_t>(value.kind));
  for (const std::string* text : {&value.place, &value.key, &value.scalar}) {
    put_number(packed, text->size());
    packed += *text;
  }
  put_number(packed, value.children.size());
  for (const Yaml& child : value.children) {
    packed += pack_yaml(child);
  }
  return packed;
}

Yaml unpack_yaml(std::string_view packed) {
  Yaml value;
  take_value(packed, value);
  return value;
}

}  // namespace nvmend

#include "command/targets.h"

namespace nvmend {
namespace {

bool is_plain_shorthand(const Images& images) {
  return images.size() == 2 && images[0].arch.suffix == 0 &&
         std::ranges::is_permutation(images, images_for(images[0].arch));
}

}  // namespace

Words as_gencodes(const Images& images) {
  std::vector<Arch> sources;
  for (const Image& image : images) {
    add_once(sources, image.source);
  }
  Words words;
  for (const Arch source : sources) {
    Words codes;
    for (const Image& image : images) {
      if (image.source == source) {
        codes.push_back(image.name());
      }
    }
    const std::string list = codes.size() == 1 ? codes[0] : concat("[", join(codes, ","), "]");
    words.push_back(spell(Option::generate_code, concat("arch=", Image::ptx(source).name(), ",code=", list)));
  }
  return words;
}

Images TargetSupport::all_images() const {
  Images images;
  for (const Arch arch : archs) {
    append(images, images_for(arch));
  }
  return images;
}

Images Targets::images() const {
  Images all;
  for (const TargetRequest& request : requests) {
    for (const Image& image : request.images) {
      add_once(all, image);
    }
  }
  return all;
}

bool Targets::is_named() const { return std::ranges::any_of(requests, &TargetRequest::is_named); }

bool Targets::are_accepted(const TargetSupport& support) const {
  const auto is_known = [&](const Image& image) { return support.knows(image.source) && support.knows(image.arch); };
  return std::ranges::all_of(requests, [&](const TargetRequest& request) {
    return request.spelling == Spelling::good && std::ranges::all_of(request.images, is_known);
  });
}

Edits Targets::rewrite(const Images& wanted, Phase phase) const {
  const bool takes_one_target = phase == Phase::intermediate || phase == Phase::cubin;
  const auto is_wanted = [&](const Image& image) { return has(wanted, image); };
  Edit edit;
  bool keeps_any = false;
  Images missing = wanted;
  for (const TargetRequest& request : requests) {
    const bool holds = request.spelling == Spelling::good && !request.has_dead_override &&
                       std::ranges::all_of(request.images, is_wanted);
    // The default holds only alone, and `native` might mean other GPUs to nvcc than to us.
    if (request.spelling == Spelling::unreadable || (holds && request.is_named && !takes_one_target)) {
      keeps_any = true;
      std::erase_if(missing, [&](const Image& image) { return has(request.images, image); });
    } else {
      append(edit.removed, request.arguments);
    }
  }
  if (takes_one_target && !wanted.empty()) {
    const Image& first = wanted[0];
    edit.added = {spell(Option::architecture,
                        (phase == Phase::cubin ? Image::machine_code(first.arch) : Image::ptx(first.source)).name())};
  } else if (!keeps_any && is_plain_shorthand(missing)) {
    edit.added = {spell(Option::architecture, Image::machine_code(missing[0].arch).name())};
  } else {
    edit.added = as_gencodes(missing);
  }
  return edit.removed.empty() && edit.added.empty() ? Edits{} : Edits{edit};
}

}  // namespace nvmend

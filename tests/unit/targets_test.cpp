#include "command/targets.h"

#include <doctest/doctest.h>

#include "fake_facts.h"

namespace nvmend {
namespace {

std::string images_of(const Words& words) {
  FakeFacts facts("toolkit: '12.4'");
  Words names;
  for (const Image& image : facts.targets_of(Command::parse(words)).images()) {
    names.push_back(concat(image.source.text(), ">", image.name()));
  }
  return join(names, " ");
}

TEST_CASE("every spelling of a target gives the same images") {
  for (const Words& words : {Words{"-arch=sm_80"}, Words{"-arch", "compute_80", "-code", "sm_80,compute_80"},
                             Words{"-gencode", "arch=compute_80,code=[sm_80,compute_80]"},
                             Words{R"(--generate-code=code=\"sm_80,compute_80\",arch=compute_80)"}, Words{"-arch=8.0"},
                             Words{"-arch=SM80"}, Words{"-arch=sm_35", "-arch=sm_800"}}) {
    CHECK(images_of(words) == "80>sm_80 80>compute_80");
  }
}

TEST_CASE("the default applies only where nothing is named") {
  CHECK(images_of({}) == "52>sm_52 52>compute_52");
  CHECK(images_of({"-gencode=arch=compute_70,code=sm_90"}) == "70>sm_90");
}

TEST_CASE("a suffixed -arch brings plain PTX too") {
  CHECK(images_of({"-arch=sm_90a"}) == "90a>sm_90a 90a>compute_90a 90>compute_90");
}

TEST_CASE("machine code runs upwards within its major version, PTX on anything newer") {
  CHECK(Image::machine_code({80}).suits(89));
  CHECK(!Image::machine_code({80}).suits(90));
  CHECK(!Image::machine_code({86}).suits(80));
  CHECK(Image::ptx({80}).suits(120));
  CHECK(!Image::ptx({90, 'a'}).suits(100));
  CHECK(Image::ptx({100, 'f'}).suits(103));
  CHECK(!Image::ptx({100, 'f'}).suits(120));
}

TEST_CASE("a driver reads the PTX of its own release, and that of 12.5 also that of 12.6") {
  CHECK(Machine{.driver = Version{12, 4}}.reads_ptx_of({12, 4}));
  CHECK(!Machine{.driver = Version{12, 4}}.reads_ptx_of({12, 6}));
  CHECK(Machine{.driver = Version{12, 5}}.reads_ptx_of({12, 6}));
  CHECK(!Machine{.driver = Version{12, 6}}.reads_ptx_of({12, 8}));
}

}  // namespace
}  // namespace nvmend

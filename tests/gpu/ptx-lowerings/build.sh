#!/usr/bin/env bash
# Builds each file of probes natively, and for targets that lack its instructions. A Hopper GPU cannot run the machine
# code of those, so its driver compiles their PTX.
set -euo pipefail

# compile FILE TARGET SIDE [FLAG...]
compile() {
  local name=$1_$2_$3
  nvcc -std=c++17 -gencode "arch=compute_$2,code=[sm_$2,compute_$2]" "-DKERNEL=$name" "${@:4}" -c "$1.cu" -o "$name.o"
}

native() {
  NVMEND_MEND=off compile "$1" "$2" "native${3:+_more}" -DNATIVE "${@:3}"
}

# The target must stay as named, and its PTX must hold a replacement.
lowered() {
  compile "$1" "$2" lowered "${@:3}"
  cuobjdump -ptx "$1_$2_lowered.o" >lowered.ptx
  grep -q "^.target sm_$2" lowered.ptx
  grep -q nvmend lowered.ptx
}

native scalar 90
lowered scalar 53
lowered scalar 80
native memory 90
lowered memory 53
lowered memory 75
NVMEND_NVCC=$LAB/cuda-11.2/bin/nvcc lowered memory 80 -ccbin "$LAB/gcc-9/bin/g++"
native redux 90
lowered redux 61
lowered redux 75
native unsynced 60 -Xptxas -w
lowered unsynced 70
native mma 90
lowered mma 75
native mma 90 -DDOUBLES
lowered mma 80 -DDOUBLES
nvcc -std=c++17 -arch=sm_90 compare.cu ./*.o -o compare

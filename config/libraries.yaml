# Where a library states its version. The first file of version-in that defines the macros counts. cudnn.h comes first:
# up to cuDNN 7 it has them itself, and a cudnn_version.h beside it is left over from another release.
cudnn:
  header: cudnn.h
  version-in: [cudnn.h, cudnn_version.h]
  macros: [CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL]

nccl:
  header: nccl.h
  version-in: [nccl.h]
  macros: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH]

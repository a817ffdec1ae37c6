# TORCH_CUDA_ARCH_LIST where no GPU is known: those of these that both the toolkit and PyTorch have. The last gets PTX.
fallback-targets: [sm_75, sm_80, sm_90]

# The memory to allow one compile of an extension, for MAX_JOBS.
gibibytes-per-job: 4

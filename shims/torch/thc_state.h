// PyTorch used to define this for its extensions. It is weak, since the project may define it too, and is never read
// through; any address but null will do.
#pragma once

#ifdef __cplusplus
struct THCState;
__attribute__((weak)) THCState* state = reinterpret_cast<THCState*>(&state);
#endif

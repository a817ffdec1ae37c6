#pragma once

__device__ float scaled(float value);
int launch(float* values);

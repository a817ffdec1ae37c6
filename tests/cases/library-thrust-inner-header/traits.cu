#include <thrust/detail/numeric_traits.h>

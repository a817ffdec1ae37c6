// It takes addresses and not tensors, since PyTorch's headers take a minute to compile.
#include <Python.h>

#include <cstdint>

#define JOIN(first, second) first##second
#define INITIALISER(name) JOIN(PyInit_, name)

const char* launch(const void* a, const void* b, void* out, int count);

namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr): Python passes addresses as numbers.
void* pointer(unsigned long long address) { return reinterpret_cast<void*>(static_cast<std::uintptr_t>(address)); }

PyObject* multiply_add(PyObject*, PyObject* arguments) {
  unsigned long long a = 0, b = 0, out = 0;
  int count = 0;
  if (PyArg_ParseTuple(arguments, "KKKi", &a, &b, &out, &count) == 0) {
    return nullptr;
  }
  return PyUnicode_FromString(launch(pointer(a), pointer(b), pointer(out), count));
}

PyMethodDef methods[] = {{"multiply_add", multiply_add, METH_VARARGS, "out = a * b + a"}, {}};
PyModuleDef definition = {PyModuleDef_HEAD_INIT, "half_sums", nullptr, -1, methods};

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): Python's name
PyMODINIT_FUNC INITIALISER(TORCH_EXTENSION_NAME)() { return PyModule_Create(&definition); }

// A module of its own, built for the baseline, that tells the loader which core this CPU can run.
#include <Python.h>

#include "model/cpu.hpp"

namespace {

PyObject* x86_64_level(PyObject*, PyObject*) { return PyLong_FromLong(fleetglm::x86_64_level()); }

PyMethodDef methods[] = {{"x86_64_level", x86_64_level, METH_NOARGS, nullptr}, {}};

PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "_cpu", nullptr, 0, methods, nullptr, nullptr, nullptr, nullptr};

}  // namespace

PyMODINIT_FUNC PyInit__cpu() { return PyModuleDef_Init(&definition); }

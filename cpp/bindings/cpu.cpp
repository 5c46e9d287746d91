// A module of its own, built for the baseline, that tells the loader which core this CPU can run.
#include <Python.h>

#include "model/cpu.hpp"

namespace {

PyObject* runs_x86_64_v3(PyObject*, PyObject*) {
  return PyBool_FromLong(fleetglm::runs_x86_64_v3());
}

PyMethodDef methods[] = {{"runs_x86_64_v3", runs_x86_64_v3, METH_NOARGS, nullptr}, {}};

PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "_cpu", nullptr, 0, methods, nullptr, nullptr, nullptr, nullptr};

}  // namespace

PyMODINIT_FUNC PyInit__cpu() { return PyModuleDef_Init(&definition); }

/* Python's way into the compiled functions, in a browser. `exports.h` lists them.
 *
 * Only Python's stable ABI is used, so it is declared here and needs no headers. */

typedef struct Object Object;
typedef struct {
  void *data;
  Object *owner;
  long bytes, item_size;
  int rest[7];
} Buffer;
typedef union {
  long long whole;
  double real;
} Slot;

Object *PyLong_FromLongLong(long long), *PyFloat_FromDouble(double), *PyBool_FromLong(long);
Object *PyTuple_New(long), *PyDict_New(void), *Py_GetConstant(unsigned);
Object *PyCFunction_NewEx(void *method, Object *self, Object *module);
long long PyLong_AsLongLong(Object *);
unsigned long long PyLong_AsUnsignedLongLongMask(Object *);
double PyFloat_AsDouble(Object *);
int PyObject_GetBuffer(Object *, Buffer *, int flags), PyTuple_SetItem(Object *, long, Object *);
int PyDict_SetItemString(Object *, const char *, Object *);
void PyBuffer_Release(Buffer *), PyErr_SetString(Object *, const char *);
Object *PyErr_Occurred(void);
extern Object *PyExc_TypeError, *PyExc_RuntimeError;

enum { MOST_ARGUMENTS = 12, MOST_RESULTS = 8, FAST_CALL = 0x80, NONE = 0 };

/* A letter for each argument and result: memory, integer, float or truth. */
typedef struct {
  const char *name, *arguments, *results;
  int (*adapter)(Slot *arguments, Slot *results);
} Export;

#define EXPORT(name, arguments, results, adapter) int adapter(Slot *, Slot *);
#include "exports.h"
#undef EXPORT
#define EXPORT(name, arguments, results, adapter) {name, arguments, results, adapter},
static const Export EXPORTS[] = {
#include "exports.h"
};
enum { COUNT = sizeof EXPORTS / sizeof *EXPORTS };

static Object *boxed(char kind, Slot slot) {
  if (kind == 'f') return PyFloat_FromDouble(slot.real);
  return kind == 't' ? PyBool_FromLong(slot.whole) : PyLong_FromLongLong(slot.whole);
}

static Object *call(Object *self, Object *const *given, long count) {
  const Export *export = &EXPORTS[PyLong_AsLongLong(self)];
  Slot arguments[2 * MOST_ARGUMENTS], results[MOST_RESULTS], *slot = arguments;
  Buffer buffers[MOST_ARGUMENTS];
  int held = 0, at = 0;
  for (; at < count && export->arguments[at] && !PyErr_Occurred(); at++) {
    char kind = export->arguments[at];
    if (kind == 'f') (slot++)->real = PyFloat_AsDouble(given[at]);
    else if (kind != 'm') (slot++)->whole = PyLong_AsUnsignedLongLongMask(given[at]);
    else if (!PyObject_GetBuffer(given[at], &buffers[held], 0)) {
      (slot++)->whole = (unsigned long)buffers[held].data;
      (slot++)->whole = buffers[held++].bytes;
    }
  }
  if (!PyErr_Occurred()) {
    if (at < count || export->arguments[at]) PyErr_SetString(PyExc_TypeError, export->name);
    else if (export->adapter(arguments, results)) PyErr_SetString(PyExc_RuntimeError, export->name);
  }
  while (held) PyBuffer_Release(&buffers[--held]);
  if (PyErr_Occurred()) return 0;

  int size = 0;
  while (export->results[size]) size++;
  if (size < 2) return size ? boxed(export->results[0], results[0]) : Py_GetConstant(NONE);
  Object *tuple = PyTuple_New(size);
  for (at = 0; tuple && at < size; at++)
    PyTuple_SetItem(tuple, at, boxed(export->results[at], results[at]));
  return tuple;
}

/* Each function by its module and name. It is called once, so nothing is released. */
__attribute__((visibility("default"))) Object *functions(void) {
  static struct {
    const char *name;
    void *function;
    int flags;
    const char *doc;
  } method = {"compiled", call, FAST_CALL, 0};
  Object *all = PyDict_New();
  for (int at = 0; at < COUNT; at++)
    PyDict_SetItemString(all, EXPORTS[at].name, PyCFunction_NewEx(&method, PyLong_FromLongLong(at), 0));
  return all;
}

"""Flat records, declared as annotated classes.

One layout has two views. Compiled code sees a NumPy record, and Python sees a ctypes structure
over the same bytes, whose fields are ordinary integers. Rule code reads the same in both.
"""

import ctypes
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from nippon.engine.compiling import JIT

I8 = Annotated[int, ctypes.c_int8]
I16 = Annotated[int, ctypes.c_int16]
I32 = Annotated[int, ctypes.c_int32]
I64 = Annotated[int, ctypes.c_int64]
F32 = Annotated[float, ctypes.c_float]
F64 = Annotated[float, ctypes.c_double]
Bytes = NDArray[np.uint8]

if TYPE_CHECKING:

    class Struct:
        """Without ctypes' catch-all attributes, so that mypy finds a misspelt field."""

else:
    Struct = ctypes.Structure

S = TypeVar("S", bound=Struct)


def _ctype(annotation: Any) -> Any:
    if get_origin(annotation) is not Annotated:
        return annotation
    base, detail = get_args(annotation)
    return _ctype(get_args(base)[0]) * detail if get_origin(base) is list else detail


def struct(cls: type[S]) -> type[S]:
    """Lay out a class by its annotations. `Annotated[list[I8], 6]` is an array of six."""
    fields = [(name, _ctype(kind)) for name, kind in inspect.get_annotations(cls).items()]
    cls._fields_ = fields  # type: ignore[attr-defined]
    return cls


def size_of(cls: type[Struct]) -> int:
    return ctypes.sizeof(cls)  # type: ignore[arg-type]


def allocate(cls: type[Struct], count: int = 1) -> Bytes:
    """Zeroed bytes for that many records."""
    return np.zeros(size_of(cls) * count, np.uint8)


def overwrite(target: S, source: S) -> None:
    """Copy one record over another."""
    ctypes.memmove(ctypes.byref(target), ctypes.byref(source), ctypes.sizeof(source))  # type: ignore[arg-type]


def clear(target: Struct) -> None:
    ctypes.memset(ctypes.byref(target), 0, ctypes.sizeof(target))  # type: ignore[arg-type]


def word_of(record: Struct, index: int) -> int:
    """The record's nth four bytes, as one number."""
    return ctypes.c_int32.from_buffer(record, 4 * index).value  # type: ignore[arg-type]


def viewer(cls: type[S]) -> Callable[[Bytes, int], S]:
    """A function that sees the nth record of some bytes. It copies nothing."""
    size = size_of(cls)

    def view(buffer: Bytes, index: int) -> S:
        return cls.from_buffer(buffer, index * size)  # type: ignore[attr-defined,no-any-return]

    if JIT:
        record = from_dtype(np.dtype(cls))
        type_callable(view)(lambda context: lambda buffer, index: record)

        def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            data = context.make_array(signature.args[0])(context, builder, args[0]).data
            index = context.cast(builder, args[1], signature.args[1], types.intp)
            start = builder.gep(data, [builder.mul(index, index.type(size))])
            return builder.bitcast(start, context.get_value_type(record))

        lower_builtin(view, types.Array, types.Integer)(lower)
    return view


def scratch(cls: type[S]) -> Callable[[], S]:
    """A function that gives an unset record on the caller's stack. Never return that record."""

    def make() -> S:
        return cls()

    if JIT:
        record = from_dtype(np.dtype(cls))
        type_callable(make)(lambda context: lambda: record)

        def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            with builder.goto_entry_block():
                place = builder.alloca(context.get_data_type(record))
            place.align = 64
            return place

        lower_builtin(make)(lower)
    return make


if JIT:
    from numba import from_dtype, types
    from numba.core import cgutils
    from numba.extending import lower_builtin, type_callable

    def _lower_overwrite(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        size = context.get_constant(types.intp, signature.args[0].size)
        cgutils.raw_memcpy(builder, args[0], args[1], size, 1)
        return context.get_dummy_value()

    def _lower_clear(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        size = context.get_constant(types.intp, signature.args[0].size)
        cgutils.memset(builder, args[0], size, 0)
        return context.get_dummy_value()

    def _lower_word_of(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        words = builder.bitcast(args[0], context.get_value_type(types.int32).as_pointer())
        return builder.load(builder.gep(words, [args[1]]), align=1)

    type_callable(word_of)(lambda context: lambda record, index: types.int32)
    lower_builtin(word_of, types.Record, types.int64)(_lower_word_of)
    type_callable(overwrite)(lambda context: lambda a, b: types.none if a == b else None)
    lower_builtin(overwrite, types.Record, types.Record)(_lower_overwrite)
    type_callable(clear)(lambda context: lambda target: types.none)
    lower_builtin(clear, types.Record)(_lower_clear)

"""Arithmetic on whole records of cells, spelt out as vectors.

LLVM does not find these instructions in a plain loop, and they make the network twice as quick.
Nothing here names a processor, so each gets its own best instructions.
"""

from typing import Any

import numpy as np

from nippon.engine.compiling import JIT
from nippon.engine.structs import Struct

_LANES = 16  # a record's cells are a multiple of this


def _cells(record: Struct, kind: type[np.generic]) -> Any:
    return np.frombuffer(record, kind)  # type: ignore[call-overload]


def dot(left: Struct, right: Struct) -> int:
    """The sum of the products of two records of 16-bit cells. It wraps at 32 bits."""
    return int(_cells(left, np.int16).astype(np.int32) @ _cells(right, np.int16))


def add_scaled(target: Struct, source: Struct, factor: float) -> None:
    """For two records of single-precision cells."""
    _cells(target, np.float32)[:] += _cells(source, np.float32) * np.float32(factor)


if JIT:
    from llvmlite import ir
    from numba import types
    from numba.extending import lower_builtin, type_callable

    _I16, _I32 = ir.IntType(16), ir.IntType(32)

    def _place(builder: Any, record: Any, cell: Any, index: int) -> Any:
        vectors = builder.bitcast(record, ir.VectorType(cell, _LANES).as_pointer())
        return builder.gep(vectors, [_I32(index)])

    def _pick(builder: Any, vector: Any, lanes: range) -> Any:
        mask = ir.Constant(ir.VectorType(_I32, len(lanes)), list(lanes))
        return builder.shuffle_vector(vector, vector, mask)

    def _lower_dot(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        total = ir.Constant(ir.VectorType(_I32, _LANES // 2), None)
        for index in range(signature.args[0].size // 2 // _LANES):
            loaded = (builder.load(_place(builder, each, _I16, index), align=2) for each in args)
            wide = (builder.sext(each, ir.VectorType(_I32, _LANES)) for each in loaded)
            products = builder.mul(*wide)
            halves = (_pick(builder, products, range(odd, _LANES, 2)) for odd in (0, 1))
            total = builder.add(total, builder.add(*halves))
        for half in (4, 2, 1):
            total = builder.add(*(_pick(builder, total, range(at, at + half)) for at in (0, half)))
        return builder.extract_element(total, _I32(0))

    def _lower_add_scaled(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        single = ir.FloatType()
        factor = context.cast(builder, args[2], signature.args[2], types.float32)
        factors = ir.Constant(ir.VectorType(single, _LANES), None)
        for lane in range(_LANES):
            factors = builder.insert_element(factors, factor, _I32(lane))
        for index in range(signature.args[0].size // 4 // _LANES):
            target, source = (_place(builder, each, single, index) for each in args[:2])
            scaled = builder.fmul(builder.load(source, align=4), factors)
            builder.store(builder.fadd(builder.load(target, align=4), scaled), target, align=4)
        return context.get_dummy_value()

    type_callable(dot)(lambda context: lambda a, b: types.int32 if a == b else None)
    lower_builtin(dot, types.Record, types.Record)(_lower_dot)
    type_callable(add_scaled)(lambda context: lambda a, b, factor: types.none if a == b else None)
    lower_builtin(add_scaled, types.Record, types.Record, types.Float)(_lower_add_scaled)

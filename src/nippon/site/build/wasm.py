"""The engine and the bots as one WebAssembly library, from the code that Numba compiles.

An entry that returns a list would need Numba's allocator. It stays plain Python in the browser,
and the compiled functions that it calls are exported in its place.
"""

import importlib
import inspect
import subprocess
import sys
import typing
from array import array
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.np.arrayobj import populate_array

from nippon.engine.compiling import compiled

MODULES = (
    "nippon.engine.entries",
    "nippon.bots.search.entries",
    "nippon.bots.search.tree",
    "nippon.bots.baselines.entries",
    "nippon.bots.baselines.tree",
    "nippon.bots.baselines.uct",
)
_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
_I32, _I64, _F64 = ir.IntType(32), ir.IntType(64), ir.DoubleType()
Function = Callable[..., Any]


def _called_by(function: Function) -> Iterator[Function]:
    names = function.__code__.co_names
    near = [function.__globals__.get(name) for name in names]
    far = [getattr(each, name, None) for each in near if inspect.ismodule(each) for name in names]
    return (each for each in near + far if inspect.isfunction(each) and hasattr(each, "dispatcher"))


def _exports() -> dict[str, Function]:
    found: list[Function] = []
    for name in MODULES:
        for value in vars(importlib.import_module(name)).values():
            if (entry := getattr(value, "py_func", None)) and entry.__module__ == name:
                returns_list = typing.get_origin(entry.__annotations__["return"]) is list
                found += _called_by(entry) if returns_list else [entry]
    return {f"{each.__module__}.{each.__name__}": each for each in found}


def _type_of(annotation: Any) -> Any:
    if annotation in (int, float, bool):
        return {int: types.int64, float: types.float64, bool: types.boolean}[annotation]
    if inspect.isclass(annotation) and hasattr(annotation, "_fields_"):
        return numba.from_dtype(np.dtype(annotation))
    is_history = isinstance(annotation, str) and annotation.startswith(array.__name__)
    return types.Array(types.int16 if is_history else types.uint8, 1, "C")


def _letter(kind: Any) -> str:
    letters = {types.Integer: "i", types.Float: "f", types.Boolean: "t"}
    return next((letter for each, letter in letters.items() if isinstance(kind, each)), "m")


def _parts(kind: Any) -> list[Any]:
    return list(kind) if isinstance(kind, types.BaseTuple) else [kind] * (kind != types.none)


def _argument(builder: Any, kind: Any, slots: Iterator[Any]) -> Any:
    context, word = cpu_target.target_context, builder.load(next(slots))
    if _letter(kind) == "f":
        return builder.bitcast(word, _F64)
    if _letter(kind) != "m":
        return word if kind == types.int64 else builder.icmp_unsigned("!=", word, _I64(0))
    size = builder.load(next(slots))
    if isinstance(kind, types.Record):
        return builder.inttoptr(word, context.get_value_type(kind))
    view, item = context.make_array(kind)(context, builder), _I64(kind.dtype.bitwidth // 8)
    data = builder.inttoptr(word, view.data.type)
    populate_array(view, data, [builder.udiv(size, item)], [item], item, None)
    return view._getvalue()


def _adapt(module: Any, name: str, result: Any) -> None:
    """A function that takes its arguments from slots, as `calls.c` passes them."""
    context, signature = cpu_target.target_context, result.signature
    adapter = ir.Function(module, ir.FunctionType(_I32, [_I64.as_pointer()] * 2), name)
    builder = ir.IRBuilder(adapter.append_basic_block())

    def slots(start: Any) -> Iterator[Any]:
        return (builder.gep(start, [_I32(index)]) for index in range(64))

    given = slots(adapter.args[0])
    arguments = [_argument(builder, kind, given) for kind in signature.args]
    status, value = context.call_conv.call_function(
        builder,
        context.declare_function(module, result.fndesc),
        signature.return_type,
        signature.args,
        arguments,
    )
    parts = _parts(signature.return_type)
    values = cgutils.unpack_tuple(builder, value) if len(parts) > 1 else [value]
    for kind, each, slot in zip(parts, values, slots(adapter.args[1]), strict=False):
        wide = types.float64 if _letter(kind) == "f" else types.int64
        builder.store(builder.bitcast(context.cast(builder, each, kind, wide), _I64), slot)
    builder.ret(builder.zext(status.is_error, _I32))


def _linked() -> tuple[Any, str]:
    """The whole program as LLVM code, and `exports.h`."""
    adapters, parts, lines = ir.Module("adapters"), [], []
    for number, (name, function) in enumerate(_exports().items()):
        dispatcher = vars(function).get("dispatcher") or _as_part(function)
        kinds = tuple(
            _type_of(kind) for key, kind in function.__annotations__.items() if key != "return"
        )
        dispatcher.compile(kinds)
        result = dispatcher.overloads[kinds]
        parts.append(result.library._get_module_for_linking())
        _adapt(adapters, f"adapter_{number}", result)
        takes, gives = (
            "".join(map(_letter, each)) for each in (kinds, _parts(result.signature.return_type))
        )
        lines.append(f'EXPORT("{name}", "{takes}", "{gives}", adapter_{number})\n')
    program = binding.parse_assembly(str(adapters))
    for part in parts:
        program.link_in(part, preserve=True)
    return program, "".join(lines)


def _as_part(entry: Function) -> Any:
    """Under a name of its own, since Numba's cache would take it for the entry."""
    twin = FunctionType(entry.__code__, entry.__globals__)
    twin.__qualname__ = f"{entry.__name__}_part"
    return vars(compiled(twin))["dispatcher"]


def _object_code(program: Any) -> bytes:
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    target = binding.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine("generic", _FEATURES, 3, "pic", "small")
    program.triple, program.data_layout = _TRIPLE, str(machine.target_data)
    for each in (*program.functions, *program.global_variables):
        if not each.is_declaration and not each.name.startswith("adapter_"):
            each.linkage = binding.Linkage.internal
    options = binding.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.slp_vectorization = True
    passes = binding.create_pass_builder(machine, options)
    passes.getModulePassManager().run(program, passes)
    return bytes(machine.emit_object(program))


def build_library(out: Path, scratch: Path) -> None:
    program, exports = _linked()
    (scratch / "program.o").write_bytes(_object_code(program))
    (scratch / "exports.h").write_text(exports, "ascii")
    zig, calls = [sys.executable, "-m", "ziglang"], Path(__file__).with_name("calls.c")
    for command in (
        ["clang", f"--target={_TRIPLE}", "-O2", "-fPIC", "-I.", "-c", str(calls), "-o", "calls.o"],
        [
            "wasm-ld",
            "-shared",
            "--unresolved-symbols=import-dynamic",
            "--strip-all",
            "calls.o",
            "program.o",
            "-o",
            str(out),
        ],
    ):
        subprocess.run([*zig, *command], cwd=scratch, check=True, capture_output=True)

"""The two decorators that put code under Numba, with their types kept.

A `@compiled` function is machine code when compiled code calls it, and stays plain Python when
Python does. So the API asks the very same rule for a price or a standing, with no second copy.
An `@entry` is Python's way into machine code. `NUMBA_DISABLE_JIT=1` leaves both as plain Python.
In a browser, both give the WebAssembly that `nippon site` compiled, where there is some.
"""

import contextlib
import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast, overload

from nippon.engine.cache import folder_for

Function = TypeVar("Function", bound=Callable[..., object])

IN_BROWSER = sys.platform == "emscripten"
JIT = not IN_BROWSER and os.environ.get("NUMBA_DISABLE_JIT", "0") in ("", "0")

_dispatchers: list[Any] = []
_exported: dict[str, Any] = {}

if IN_BROWSER:
    _functions = ctypes.PyDLL(str(Path(__file__).with_name("compiled.so"))).functions
    _functions.restype = ctypes.py_object
    _exported = _functions()

if JIT:
    from numba import types
    from numba.core import event
    from numba.core.caching import CompileResultCacheImpl, FunctionCache, UserProvidedCacheLocator
    from numba.core.registry import CPUDispatcher

    from nippon.engine.linking import EntryCompiler, PartCompiler

    def _widened(kind: Any) -> Any:
        return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)

    class _Dispatcher(CPUDispatcher):  # type: ignore[misc]
        """Compiles once, where Numba would again for each integer width and each literal."""

        def compile(self, sig: tuple[Any, ...]) -> Any:
            return super().compile(tuple(map(_widened, sig)))

    class _Locator(UserProvidedCacheLocator):  # type: ignore[misc]
        """The folder's name already stands for the sources, wherever they are installed."""

        def __init__(self, function: Any, file: str) -> None:
            super().__init__(function, file)
            self._folder = folder_for(function.__module__)

        @classmethod
        def from_function(cls, function: Any, file: str) -> "_Locator":
            return cls(function, file)

        def get_cache_path(self) -> str:
            return str(self._folder)

        def get_source_stamp(self) -> None:
            return None

    class _Located(CompileResultCacheImpl):  # type: ignore[misc]
        _locator_classes = (_Locator,)

    class _Cache(FunctionCache):  # type: ignore[misc]
        """A full disk or a damaged file costs a compile, never the game."""

        _impl_class = _Located

        def load_overload(self, sig: Any, target_context: Any) -> Any:
            try:
                return super().load_overload(sig, target_context)
            except Exception:
                with contextlib.suppress(OSError):
                    self.flush()
                return None

        def save_overload(self, sig: Any, data: Any) -> None:
            with contextlib.suppress(OSError):
                super().save_overload(sig, data)

    class _Reporter(event.Listener):  # type: ignore[misc]
        def __init__(self, progress: Callable[[int, int], None]) -> None:
            self._progress = progress

        def on_start(self, _: object) -> None:
            self._progress(sum(bool(each.overloads) for each in _dispatchers), len(_dispatchers))

        on_end = on_start


@contextlib.contextmanager
def reporting(progress: Callable[[int, int], None] | None) -> Iterator[None]:
    """Tell how many functions are compiled, and how many there are, while this block runs."""
    if JIT and progress is not None:
        with event.install_listener("numba:compile", _Reporter(progress)):
            yield
    else:
        yield
    if progress is not None:
        progress(max(1, len(_dispatchers)), max(1, len(_dispatchers)))


def _in_browser(function: Function) -> Function:
    return cast(Function, _exported.get(f"{function.__module__}.{function.__name__}", function))


def _dispatcher(function: Callable[..., object], compiler: type, **options: object) -> Any:
    options |= {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    dispatcher = _Dispatcher(function, targetoptions=options, pipeline_class=compiler)
    _dispatchers.append(dispatcher)
    if folder_for(function.__module__) is not None:
        dispatcher._cache = _Cache(function)
    return dispatcher


@overload
def compiled(function: Function, /) -> Function: ...
@overload
def compiled(*, inline: bool = ..., fastmath: bool = ...) -> Callable[[Function], Function]: ...
def compiled(
    function: Function | None = None, /, *, inline: bool = False, fastmath: bool = False
) -> Function | Callable[[Function], Function]:
    """Let compiled code call this. It may not allocate, which spares all reference counting."""

    def decorate(function: Function) -> Function:
        if JIT:
            dispatcher = _dispatcher(
                function,
                PartCompiler,
                _nrt=False,
                no_cpython_wrapper=True,
                forceinline=inline,
                fastmath=fastmath,
            )
            # The type refers to its dispatcher only weakly.
            vars(function).update(_numba_type_=types.Dispatcher(dispatcher), dispatcher=dispatcher)
        return _in_browser(function)

    return decorate if function is None else decorate(function)


def entry(function: Function) -> Function:
    """Let Python call this as machine code, with the GIL released."""
    if not JIT:
        return _in_browser(function)
    return cast(Function, _dispatcher(function, EntryCompiler, nogil=True, _nrt=True))

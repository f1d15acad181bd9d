"""Optimising a whole program once, at its entry.

Left alone, Numba optimises every function with all that it calls and makes machine code of the
lot, so a rule deep in the search goes through LLVM a dozen times. That is half of the first
compile. A Numba without the method overridden here compiles as usual, only slower.
"""

from typing import Any

from llvmlite.binding import Linkage
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


def _relink(module: Any, old: Linkage, new: Linkage) -> None:
    for function in module.functions:
        if not function.is_declaration and function.linkage == old:
            function.linkage = new


class _Part(JITCodeLibrary):  # type: ignore[misc]
    """Kept as LLVM code for its callers, with no machine code of its own."""

    def _optimize_final_module(self) -> None:
        self._shared_module = self._final_module.clone()
        _relink(self._shared_module, Linkage.external, Linkage.linkonce_odr)
        for linkage in (Linkage.external, Linkage.linkonce_odr):
            _relink(self._final_module, linkage, Linkage.available_externally)


class _Whole(JITCodeLibrary):  # type: ignore[misc]
    """Its parts are private to it, which lets LLVM simplify the calls between them."""

    def _optimize_final_module(self) -> None:
        _relink(self._final_module, Linkage.linkonce_odr, Linkage.internal)
        super()._optimize_final_module()


class PartCompiler(Compiler):  # type: ignore[misc]
    library: type[JITCodeLibrary] = _Part

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class EntryCompiler(PartCompiler):
    library = _Whole

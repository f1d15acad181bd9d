"""Component sets as TOML, laid out like `standard-1.toml`."""

import hashlib
import json
from typing import Any

from nippon.components.model import ComponentSet

_LINE_LENGTH = 100


def write_components(components: ComponentSet) -> str:
    """TOML that `read_components` reads back as the same set."""
    data = components.model_dump(exclude_defaults=True)
    lines = [f"id = {_inline(data.pop('id'))}"]
    for name, table in data.items():
        table |= table.pop("entries", {})
        lines += ["", f"[{name}]", *(_pair(key, value) for key, value in table.items())]
    return "\n".join(lines) + "\n"


def _pair(key: str, value: Any) -> str:
    line = f"{key} = {_inline(value)}"
    if len(line) > _LINE_LENGTH and isinstance(value, tuple) and isinstance(value[0], tuple):
        return "\n".join([f"{key} = [", *(f"  {_inline(item)}," for item in value), "]"])
    if len(line) > _LINE_LENGTH and isinstance(value, dict) and "when" in value:
        parts = {name: part for name, part in value.items() if name != "when"}
        parts |= {f"when.{trigger}": gain for trigger, gain in value["when"].items()}
        return "\n".join(f"{key}.{name} = {_inline(part)}" for name, part in parts.items())
    return line


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)


def fingerprint_of(components: ComponentSet) -> str:
    """The same for two sets that play alike, whatever they are called."""
    data = components.model_dump(exclude_defaults=True)
    tables = {name: data[name] | {"source": None} for name in components.sources()}
    return hashlib.sha256(json.dumps(tables).encode()).hexdigest()[:16]

"""YAML from files that we do not trust, and YAML that people can read."""

import re
from typing import Any

MAX_BYTES = 128 * 2**20
MAX_DEPTH = 200

# YAML takes these for line breaks, and a literal block would not give them back as they were.
_ODD_BREAKS = re.compile("[\r\x85\u2028\u2029]")


def load_yaml(content: bytes) -> Any:
    """Plain data only. Raises `ValueError` for anything else, and for a file that is too large or too deep."""
    import yaml
    from vcr.serializers import yamlserializer

    if len(content) > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES >> 20} MiB.")
    try:
        _check_size(content)
        return yamlserializer.deserialize(content)
    except yaml.YAMLError as error:
        raise ValueError(f"it is not plain YAML: {' '.join(str(error).split())}") from None


def dump_yaml(document: Any) -> str:
    import yaml

    def represent(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
        style = '"' if _ODD_BREAKS.search(text) else "|" if "\n" in text else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)

    class Dumper(yaml.SafeDumper):
        pass

    Dumper.add_representer(str, represent)
    return yaml.dump(document, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=120)


def _check_size(content: bytes) -> None:
    """Deep nesting crashes the C loader, and aliases can make a small file vast. Parsing alone does neither."""
    import yaml

    size = 0
    open_nodes: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for event in yaml.parse(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, size))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_nodes.pop()
            size += 8
            anchored[anchor] = size - start
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = len(event.value) + 8
            size += anchored[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            size += anchored.get(event.anchor, MAX_BYTES)  # An unknown one is a cycle.
        if len(open_nodes) > MAX_DEPTH or size > MAX_BYTES:
            raise ValueError(f"it nests over {MAX_DEPTH} deep, or unfolds to over {MAX_BYTES >> 20} MiB.")

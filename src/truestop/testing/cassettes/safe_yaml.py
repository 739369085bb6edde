"""Loading YAML that we do not trust, and dumping YAML that people can read."""

import re
from typing import Any

MAX_BYTES = 128 * 2**20
_MAX_DEPTH = 200
_BYTES_PER_NODE = 8

# YAML takes these for line breaks, and a literal block would not give them back as they were.
_ODD_BREAKS = re.compile("[\r\x85\u2028\u2029]")


def load_yaml(content: bytes) -> Any:
    """Return the plain data in a file. Raise `ValueError` for anything else, or if it is too large or too deep."""
    import yaml
    from vcr.serializers import yamlserializer

    if len(content) > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES >> 20} MiB.")
    try:
        _check_depth_and_size(content)
        return yamlserializer.deserialize(content)
    except yaml.YAMLError as error:
        problem = " ".join(str(error).split())
        raise ValueError(f"it is not plain YAML: {problem}") from None


def dump_yaml(document: Any) -> str:
    """Return the document as YAML, in which text of several lines is a block."""
    import yaml

    class Dumper(yaml.SafeDumper):
        """A subclass, so that the representer stays out of other people's YAML."""

    def represent_text(dumper: Dumper, text: str) -> yaml.Node:
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, _style_for(text))

    Dumper.add_representer(str, represent_text)
    return yaml.dump(document, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=120)


def _style_for(text: str) -> str | None:
    if _ODD_BREAKS.search(text):
        return '"'
    if "\n" in text:
        return "|"
    return None


def _check_depth_and_size(content: bytes) -> None:
    """Raise `ValueError` if the document nests too deep, or is too large once its aliases are unfolded.

    Deep nesting crashes the C loader, and aliases can make a small file vast. Parsing alone is safe from both.
    """
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    size = 0
    open_collections: list[tuple[str | None, int]] = []  # Each one's anchor, and the size when it began.
    size_by_anchor: dict[str | None, int] = {}
    for event in yaml.parse(content, loader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, size))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, size_at_start = open_collections.pop()
            size += _BYTES_PER_NODE
            size_by_anchor[anchor] = size - size_at_start
        elif isinstance(event, yaml.ScalarEvent):
            scalar_size = len(event.value) + _BYTES_PER_NODE
            size += scalar_size
            size_by_anchor[event.anchor] = scalar_size
        elif isinstance(event, yaml.AliasEvent):
            size += size_by_anchor.get(event.anchor, MAX_BYTES)  # An unknown one is a cycle.
        if len(open_collections) > _MAX_DEPTH or size > MAX_BYTES:
            raise ValueError(f"it nests over {_MAX_DEPTH} deep, or unfolds to over {MAX_BYTES >> 20} MiB.")

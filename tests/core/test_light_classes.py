"""truestop's values behave as those of the standard `dataclass` do."""

import copy
import dataclasses
import inspect
import pickle
from dataclasses import KW_ONLY, FrozenInstanceError, field

import pytest
from pydantic import TypeAdapter

from truestop import Message, Price, ReActConfig, Text, ToolCall, Usage
from truestop.core import light_classes


def classes_made_by(dataclass):
    @dataclass(frozen=True, slots=True)
    class Base:
        at: float = field(default=0.0, kw_only=True, compare=False, repr=False)

    @dataclass(frozen=True, slots=True)
    class Value(Base):
        name: str
        size: int = 1
        _: KW_ONLY
        tags: list[str] = field(default_factory=list, hash=False)

        def __post_init__(self):
            object.__setattr__(self, "name", self.name.upper())

    return Base, Value


def behaviour_of(dataclass):
    base, value = classes_made_by(dataclass)
    one = value("a", at=2.0)
    signature = inspect.signature(value)
    return [
        [(each.name, each.kind, each.annotation) for each in signature.parameters.values()],
        value.__match_args__,
        [repr(one), repr(base()), repr(dataclasses.replace(one, size=2)), dataclasses.asdict(one)],
        [one == other for other in (value("A"), value("b"), value("a", tags=["x"]), base(), ("A", 1, []))],
        [hash(one) == hash(value("a", tags=["x"])), base() == base(at=1.0), one.tags is value("a").tags],
        [copy.deepcopy(one).at, hasattr(one, "__dict__")],
    ]


def test_a_light_class_behaves_as_a_standard_one():
    assert behaviour_of(light_classes.dataclass) == behaviour_of(dataclasses.dataclass)


def test_a_value_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Text("a").text = "b"
    with pytest.raises(FrozenInstanceError):
        del Usage().input_tokens


def test_a_value_survives_pickle_and_pydantic():
    message = Message("assistant", ["a", ToolCall("1", "f", {"x": 1})], id="m")
    adapter = TypeAdapter(Message)
    assert pickle.loads(pickle.dumps(message)) == message
    assert adapter.validate_json(adapter.dump_json(message)) == message


def test_a_value_can_be_extended():
    @dataclasses.dataclass(frozen=True)
    class Metered(Usage):
        seconds: float = 0.0

    class Labelled(Usage):
        pass

    assert (Metered(1, seconds=2.0).total_tokens, Labelled(1).total_tokens) == (1, 1)


def test_a_plain_subclass_has_attributes_of_its_own_and_frozen_fields():
    class Teams(ReActConfig):
        pass

    config = Teams()
    config.team = "a"
    with pytest.raises(FrozenInstanceError):
        config.max_iters = 1
    assert config.team == "a" and "<factory>" in str(inspect.signature(Price))

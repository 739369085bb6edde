"""Looking into the reply types of the vendors' SDKs: their members, their fields, and a sample of each."""

import datetime
import enum
import inspect
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel

_PLAIN_SAMPLES = {
    str: "MARK",
    bytes: "MARK",
    int: 7,
    float: 7.5,
    bool: True,
    datetime.datetime: "2100-01-01T00:00:00Z",
}


def fields_of(model):
    """Return the annotation of each field, by its name on the wire."""
    if not issubclass(model, BaseModel):  # DashScope's are dicts with annotations.
        return {name: kind for base in model.__mro__ for name, kind in inspect.get_annotations(base).items()}
    model.model_rebuild()
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def words_of(annotation):
    """Return the values that a literal or an enum allows."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    if isinstance(annotation, enum.EnumMeta):
        return [member.value for member in annotation]
    return [word for member in get_args(annotation) for word in words_of(member)]


def members_of(union):
    """Return each model of a union, by its `type`."""
    if isinstance(union, type) and issubclass(union, BaseModel):
        return dict.fromkeys(words_of(fields_of(union)["type"]), union)
    return {kind: model for member in get_args(union) for kind, model in members_of(member).items()}


def sample(annotation, depth=0):
    """Return JSON of this type, with all its fields filled."""
    origin = get_origin(annotation)
    members = [member for member in get_args(annotation) if member is not NoneType]
    if origin in (Union, UnionType, Annotated):
        return sample(members[0], depth)
    if origin is Literal or isinstance(annotation, enum.EnumMeta):
        return words_of(annotation)[-1]
    if origin is not None and origin is not dict and members:
        return [sample(members[0], depth)]
    if annotation in _PLAIN_SAMPLES:
        return _PLAIN_SAMPLES[annotation]
    has_fields = isinstance(annotation, type) and issubclass(annotation, (BaseModel, dict))
    if has_fields and annotation is not BaseModel and depth < 5:
        return {name: sample(kind, depth + 1) for name, kind in fields_of(annotation).items()}
    return {"key": "MARK"}

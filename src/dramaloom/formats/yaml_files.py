"""YAML that people edit: read within limits, written to be read."""

import re
from pathlib import Path
from typing import Any

import yaml

from dramaloom.errors import InputError
from dramaloom.formats.text import read_text

MOST_DEPTH = 50
MOST_ALIASED_VALUES = 100_000
_TAG = "tag:yaml.org,2002:"
_NARROWER = {
    f"{_TAG}bool": re.compile("^(?:true|True|TRUE|false|False|FALSE)$"),
    f"{_TAG}int": re.compile("^[-+]?(?:0|[1-9][0-9]{0,17})$"),
    f"{_TAG}float": re.compile(r"^[-+]?[0-9]+\.[0-9]+(?:e[-+][0-9]+)?$"),
}


class _Loader(yaml.CSafeLoader):
    """In a story, `No`, `12:30`, `007` and `2024-03-08` are text."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [
            (tag, _NARROWER.get(tag, pattern))
            for tag, pattern in resolvers
            if tag not in (f"{_TAG}timestamp", f"{_TAG}value")
        ]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise _refusal(f"the key {key.value!r} is given twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    text = text.encode(errors="replace").decode()
    return dumper.represent_scalar(f"{_TAG}str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _represent_text)


def read_yaml(path: Path) -> object:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, source: str) -> object:
    try:
        _check_limits(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        hint = " (put text that holds ': ' in quotes)" if "mapping values" in str(error) else ""
        raise InputError(f"{source}{line}: not valid YAML: {error.problem}{hint}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{source}: not valid YAML: {str(error).splitlines()[0]}") from error


def dump_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


def _check_limits(text: str) -> None:
    """Walk the events, before the loader recurses or anything follows an alias."""
    open_collections: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    values = aliased = 0
    for event in yaml.parse(text, _Loader):
        values += 1
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, values))
            sizes[event.anchor] = MOST_ALIASED_VALUES + 1  # An alias inside its own anchor.
            if len(open_collections) > MOST_DEPTH:
                raise _refusal(f"nested more than {MOST_DEPTH} deep", event.start_mark)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_collections.pop()
            sizes[anchor] = values - start
        elif isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, 1)
            aliased += sizes.get(event.anchor, 1)
            if aliased > MOST_ALIASED_VALUES:
                problem = f"aliases repeat more than {MOST_ALIASED_VALUES:,} values"
                raise _refusal(problem, event.start_mark)
        elif isinstance(event, yaml.ScalarEvent) and event.anchor:
            sizes[event.anchor] = 1 + len(event.value) // 100


def _refusal(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)

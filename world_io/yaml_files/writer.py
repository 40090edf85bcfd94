"""Canonical YAML: one line for each entry that fits, so that a change shows as a small diff."""

from collections.abc import Mapping

import yaml

from world_io.yaml_files.scalars import resolve

LINE_WIDTH = 120

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_TAG = "tag:yaml.org,2002:"


def dump_yaml(data: Mapping[str, object]) -> bytes:
    """Reads back the same here and under YAML 1.1, which Arena uses."""
    root, _ = _node(data, depth=0, in_list=False)
    text: str = yaml.serialize(root, Dumper=_Dumper, allow_unicode=True, width=1 << 30)
    return text.encode()


def _node(value: object, depth: int, in_list: bool) -> tuple[yaml.Node, int]:
    """A value's node, and about how wide it is on one line."""
    room = LINE_WIDTH - 2 * depth
    if isinstance(value, Mapping):
        pairs = [(_node(key, depth, False), _node(item, depth + 1, False)) for key, item in value.items()]
        width = sum(key_width + item_width + 4 for (_, key_width), (_, item_width) in pairs)
        nodes = [(key, item) for (key, _), (item, _) in pairs]
        flow = depth > 0 and width <= room and all(_is_flow(item) for _, item in nodes)
        return yaml.MappingNode(f"{_TAG}map", nodes, flow_style=flow), width
    if isinstance(value, list | tuple):
        items = [_node(item, depth, True) for item in value]
        width = sum(item_width + 2 for _, item_width in items)
        holds_mappings = any(isinstance(item, Mapping) for item in value)
        flow = not holds_mappings and (width <= room or in_list) and all(_is_flow(item) for item, _ in items)
        return yaml.SequenceNode(f"{_TAG}seq", [item for item, _ in items], flow_style=flow), width
    node = _scalar(value)
    return node, len(node.value)


def _scalar(value: object) -> yaml.ScalarNode:
    if isinstance(value, str):
        # libyaml quotes what YAML 1.1 would misread. This quotes what our own reader would, such as 1e3.
        style = None if type(resolve(str(value))) is str and value != "<<" else "'"
        return yaml.ScalarNode(f"{_TAG}str", str(value), style='"' if "\n" in value else style)
    node = yaml.representer.SafeRepresenter().represent_data(
        float(value) if isinstance(value, float) else value
    )
    assert isinstance(node, yaml.ScalarNode)
    return node


def _is_flow(node: yaml.Node) -> bool:
    return not isinstance(node, yaml.CollectionNode) or bool(node.flow_style)

from worldgraph.cli.common import Format, FormatOption, say, say_json


def worlds(format: FormatOption = Format.text) -> None:
    """List the worlds that open by name, such as the examples.

    Where several sources have a name, it shows which wins.

    \b
    Example:
      ARENA_WORLD_PATH=~/arena/worlds worldgraph worlds
    """
    from world_io.resolution import named_worlds

    sources: dict[str, list[dict[str, str]]] = {}
    for name, root in sorted(named_worlds(), key=lambda found: found[0]):
        sources.setdefault(name, []).append({"source": root.label, "path": str(root.path / name)})
    if format == Format.json:
        say_json(
            {"worlds": [{"name": name, **first, "hides": rest} for name, (first, *rest) in sources.items()]}
        )
        return
    width = max(map(len, sources), default=0)
    for name, (first, *rest) in sources.items():
        say(f"{name:{width}}  {first['source']:16}  {first['path']}")
        for hidden in rest:
            say(f"{'':{width}}  hides {hidden['path']} ({hidden['source']})")

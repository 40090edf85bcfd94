from worldgraph.cli.common import ForceOption, OutputFolder, WorldArgument, opened, say


def copy(world: WorldArgument, output: OutputFolder, force: ForceOption = False) -> None:
    """Copy a world with its assets, such as an example to start from.

    \b
    Example:
      worldgraph copy small_clinic -o my_world
    """
    from worldgraph.draft import Draft

    Draft.of(opened(world)).saved(output, force=force)
    say(f"Wrote {output}")

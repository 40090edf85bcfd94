"""How a command shows its usage: in a shell's terms, where Typer would use Python's."""

from collections.abc import Iterator
from typing import Any

import typer
from typer.core import TyperCommand

from ontology.errors import own_words


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(name for name, _ in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for heading, rows in (("Arguments", list(self._arguments())), ("Options", list(self._options(ctx)))):
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.BadParameter as mistake:
            mistake.message = own_words(mistake.message)
            raise

    def _arguments(self) -> Iterator[tuple[str, str]]:
        for each in self.params:
            if each.param_type_name == "argument":
                name = (each.metavar or str(each.name).upper()).strip("[].")
                name = name if each.required else f"[{name}]"
                yield name + "..." * (each.nargs != 1), getattr(each, "help", None) or ""

    def _options(self, ctx: Any) -> Iterator[tuple[str, str]]:
        for each in self.get_params(ctx):
            if each.param_type_name == "option" and (row := each.get_help_record(ctx)):
                yield row[0], row[1] + " Repeatable." * each.multiple

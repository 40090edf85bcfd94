"""`World`, the public face of a world. It only wires the layers together."""

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Unpack, get_args

from geometry.layout.scalars import Scalar
from geometry.radii import ROBOT_RADIUS_M
from kg_core.check.report import Report
from kg_core.check.shacl.engines import EngineName
from kg_core.editing import effect_of
from kg_core.model import DeriveMode
from kg_core.phrases import parse_fact
from kg_core.query.dataset import Dataset
from kg_core.query.results import QueryResult
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from world_io.disk.output import write_file
from world_io.rdf_export import Syntax
from worldgraph.arguments import PathLike, as_path, as_texts
from worldgraph.checking import CheckOptions, findings_of
from worldgraph.draft import Draft
from worldgraph.exports import Request, Target, export

if TYPE_CHECKING:
    import networkx
    import rdflib

    from geometry.assets.asset import Collision
    from geometry.nav.report import NavReport
    from kg_core.explain import Explanation
    from kg_core.routes.route import Route
    from kg_core.routes.router import Router, Style
    from runtime_bridge.episode.result import RunResult
    from runtime_bridge.robots.base import Robot
    from runtime_bridge.simulation import Simulation
    from worldgraph.crowding import CrowdReport
    from worldgraph.editing import EditReport
    from worldgraph.placing import Placement
    from worldgraph.running import RunOptions


class World:
    """A world in memory. Get one from `worldgraph.open` or `worldgraph.generate`."""

    def __init__(self, draft: Draft, derive: DeriveMode = "auto") -> None:
        if not isinstance(draft, Draft):
            raise TypeError("Get a World from worldgraph.open, generate or import_world.")
        if derive not in (modes := get_args(DeriveMode)):
            raise WorldgraphError(f"Unknown mode '{derive}'.{spelling_or_choices(str(derive), modes)}")
        self._derive = derive
        self._become(draft)

    def __repr__(self) -> str:
        levels = self._view.model.layout.levels
        rooms, objects = (sum(len(getattr(level, key)) for level in levels) for key in ("zones", "objects"))
        return f"<World {self.name!r}: levels={len(levels)}, rooms={rooms}, objects={objects}>"

    def _repr_svg_(self) -> str:
        """A notebook shows the plan."""
        from worldgraph.drawing import plan

        return plan(self._view, "svg").decode()

    @property
    def name(self) -> str:
        return self._view.model.name

    @property
    def iri(self) -> str:
        """The name of the world's graph, and the start of its entities' IRIs."""
        return self._view.model.ids.base

    @property
    def path(self) -> Path | None:
        """The folder that it was opened from or last saved to."""
        return self._draft.loaded.folder.root

    def query(self, sparql: str | None = None, *, named: str | None = None, **params: object) -> QueryResult:
        """Runs any SPARQL 1.1 query, or a named one: `query(named="narrow-doors", width=0.9)`.

        `wg:`, `room:` and the other standard prefixes are bound. `params` also give the variables of your
        own query their values: an id such as `"room:lab"` is that entity, and any other string is text.
        """
        if sparql is not None and named is None:
            return self._dataset.query(sparql, params=params)
        if sparql is not None or named is None:
            raise WorldgraphError("Give either a SPARQL text, or the name of a query as named=.")
        return self._dataset.named(named, params)

    def check(
        self,
        *,
        strict: bool = False,
        fail_on: Sequence[str] = (),
        ignore: Sequence[str] = (),
        robot_radius: float | None = None,
        engine: EngineName = "shifty",
    ) -> Report:
        """Holds the graph to its shapes and to the geometry. `fail_on` and `ignore` list codes."""
        options = CheckOptions(strict, fail_on, ignore, engine, robot_radius)
        view = self._view if self._derive == "auto" else View(self._view.model)
        return Report(str(self.path or self.name), findings_of(view, self.path, options), strict)

    def explain(self, subject: str, verb: str, object: Scalar) -> "Explanation":
        """Whether a fact holds, and why or why not: `explain("room:lab", "leads_to", "room:hall")`."""
        from kg_core.explain import explain

        return explain(self._view, subject, verb, object)

    def add(self, subject: str, verb: str, object: Scalar) -> None:
        """States a fact: `add("room:lab", "restricted_to", "role:staff")`. `save` validates it."""
        self._become(
            self._draft.edited(self._view, [parse_fact(self._view.model, subject, verb, object)], [])
        )

    def remove(self, subject: str, verb: str, object: Scalar) -> None:
        """Takes back a stated fact. Removing a derived one is an error."""
        self._become(
            self._draft.edited(self._view, [], [parse_fact(self._view.model, subject, verb, object)])
        )

    def update(self, sparql: str) -> None:
        """Runs a SPARQL 1.1 update. Its patterns see the whole graph, and it changes only stated facts."""
        self._become(self._draft.edited(self._view, *effect_of(self._view, sparql)))

    def place(
        self,
        again: Collection[str] = (),
        *,
        count: int = 1,
        seed: int = 0,
        collision: "Collision" = "box",
        robot_radius: float | None = None,
    ) -> list["Placement"]:
        """Places the objects marked `placed: false`, and anew the objects or whole rooms named in `again`.

        Returns `count` distinct layouts, and takes on the first. If none is valid, it raises a
        `PlacementError` that has `passes`, `conflicts` and `image`, and nothing changes.
        """
        from worldgraph.placing import furnished, layouts

        found = layouts(
            self._draft,
            self._view,
            again,
            count=count,
            seed=seed,
            collision=collision,
            robot_radius=robot_radius,
        )
        self._become(furnished(found[0]))
        return found

    def crowd(
        self,
        prompt: str = "",
        *,
        name: str,
        preset: str | None = None,
        seed: int = 0,
        offline: bool = False,
        model: str | None = None,
        base_url: str | None = None,
        cache: bool = True,
        force: bool = False,
    ) -> "CrowdReport":
        """Adds the scenario `name`: `crowd("morning rush, 30 visitors", name="rush")`. `save` writes it.

        The result has `planner`, `unmet` and `ignored`. `force` replaces a scenario of that name.
        """
        from generative.endpoint import configured_endpoint
        from worldgraph.crowding import crowded

        endpoint = None if offline else configured_endpoint(model, base_url, cache=cache)
        draft, made = crowded(
            self._draft, prompt, name, preset=preset, seed=seed, endpoint=endpoint, force=force
        )
        self._become(draft)
        return made

    def edit(
        self,
        instruction: str,
        *,
        seed: int | None = None,
        offline: bool = False,
        model: str | None = None,
        base_url: str | None = None,
        cache: bool = True,
    ) -> "EditReport":
        """Changes the world as an instruction says: `edit("add a pharmacy next to reception")`.

        Objects and access can be changed in any world, and rooms in a generated one. If that would give the
        world an error, it raises `UnmetRequestError` and nothing changes. `save` writes the result.
        """
        from generative.endpoint import configured_endpoint
        from worldgraph.editing import edit

        endpoint = None if offline else configured_endpoint(model, base_url, cache=cache)
        draft, report = edit(self._draft, instruction, seed=seed, endpoint=endpoint, backs_up=bool(self.path))
        self._become(draft)
        return report

    def save(self, path: PathLike | None = None, *, force: bool = False) -> Path:
        """Saves in place, or to the folder `path`, which then is the world's own. Returns the folder.

        Raises `InvalidWorldError`, and writes nothing, if edits gave the world errors that it did not have.
        """
        draft, folder = self._draft.saved(None if path is None else as_path(path), force=force)
        self._become(draft)
        return folder

    def draw(
        self, path: PathLike, *, findings: bool = False, route: "Route | None" = None, force: bool = False
    ) -> None:
        """Writes the floor plan as `.png` or `.svg`, if asked with a route or the findings of `check`."""
        from worldgraph.drawing import picture_format, plan

        picture = plan(self._view, picture_format(as_path(path)), self.check() if findings else (), route)
        write_file(as_path(path), picture, force=force)

    def export(
        self,
        path: PathLike,
        *,
        to: Target,
        syntax: Syntax = "turtle",
        resolution: float = 0.05,
        scenario: str | None = None,
        robot: "Robot | None" = None,
        spectator: bool = False,
        force: bool = False,
    ) -> list[str]:
        """Writes the folder `path`, and returns remarks on what is left out or only estimated.

        `syntax` is for `rdf`, and `resolution`, in metres per cell, for `map` and `sdf`. To `sdf`
        you can add the objects and people of a `scenario`, a `robot`, and a `spectator` camera.
        """
        request = Request(
            self._draft.loaded, self._view, as_path(path), syntax, resolution, scenario, robot, spectator
        )
        return list(export(to, request, force=force).remarks)

    def nav(
        self,
        *,
        radius: float = ROBOT_RADIUS_M,
        walls_only: bool = False,
        start: tuple[float, float] | None = None,
        estimate_sizes: bool = False,
        use_scale: bool = False,
        locked: bool | Collection[str] = (),
        building: bool = False,
    ) -> "NavReport":
        """NAV@r: how much of the floor a robot of this radius can reach. The defaults are Arena's rules."""
        from geometry.nav.report import nav_report

        model = self._view.model
        return nav_report(
            model.layout,
            model.assets,
            radius=radius,
            walls_only=walls_only,
            start=start,
            estimate_sizes=estimate_sizes,
            use_scale=use_scale,
            locked=locked,
            building=building,
            world=model.name,
        )

    def run(
        self, scenario: str | None = None, *, seed: int = 0, **options: "Unpack[RunOptions]"
    ) -> "RunResult":
        """Plays a scenario with the built-in driver, and judges it. The options are those of `simulate`."""
        from worldgraph.running import play, player_for

        return play(player_for(self._draft.loaded, scenario, options), seed)

    def simulate(self, scenario: str | None = None, **options: "Unpack[RunOptions]") -> "Simulation":
        """A Gymnasium environment, to drive, query and change a running world. Call its `reset` first.

        Options: `robot`, `sim`, `duration`, `time_limit`, `ignore_robot`, `mechanism_map`, `record`, `video`,
        `camera`, `view` and `force`.
        """
        from runtime_bridge.simulation import Simulation
        from worldgraph.running import player_for

        return Simulation(player_for(self._draft.loaded, scenario, options), self._view)

    def route(
        self,
        start: str,
        goal: str,
        *,
        heading: float | None = None,
        via: Sequence[str] = (),
        avoid: Sequence[str] = (),
        radius: float | None = None,
        profile: str | None = None,
        role: str | None = None,
        style: "Style" = "steps",
        language: str = "en",
        seed: int = 0,
        verify: bool = False,
    ) -> "Route":
        """Directions and a path: `route("reception", "the nearest restroom", profile="wheelchair")`.

        A place is a name, an id, a description or `"x,y,yaw@level"`. Raises `UnmetRequestError`, saying what
        blocks it, if there is no route, and with `verify` if a follower arrives by no wording.
        """
        from kg_core.routes.router import Voice

        router, voice = self._router, Voice(style, language, seed)
        traveller = router.traveller(radius, profile, role, as_texts(avoid))
        journey = router.between(traveller, start, goal, as_texts(via), heading)
        return router.route(journey, voice, verify=verify)

    def to_rdflib(self) -> "rdflib.Graph":
        """A copy of the whole graph: stated, projected and derived."""
        from kg_core.rdflib_terms import to_rdflib

        return to_rdflib(self._view.triples, self._dataset.prefixes)

    def to_networkx(self, *verbs: str) -> "networkx.MultiDiGraph[str]":
        """Entities as nodes, by id and with their props, and facts as edges keyed by verb.

        With verbs, only their edges and the kinds of entity that they join: `to_networkx("leads_to")`.
        """
        from kg_core.network import to_networkx

        return to_networkx(self._view, verbs)

    def _become(self, draft: Draft) -> None:
        self._draft = draft
        self._view = View(draft.loaded.model, self._derive)
        self._dataset = Dataset([self._view])
        self.__dict__.pop("_router", None)

    @cached_property
    def _router(self) -> "Router":
        from kg_core.routes.router import Router

        return Router(self._view)

"""Carries out an edit on a draft: first what moves walls, then objects, then access."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, count
from typing import NamedTuple

from generative.brief_file import BRIEF_FILE, Request, digest, dump_brief, parse_brief
from generative.default_scenario import SCENARIO_FILE, scenario_files
from generative.design import Design
from generative.editing import objects
from generative.editing.access import access_of, changed, set_access
from generative.editing.changes import AccessChange, Edit, ObjectChange
from generative.editing.difference import world_differences
from generative.editing.inventory import Inventory
from generative.editing.merging import merge
from generative.editing.recount import recount
from generative.editing.revision import Revision
from generative.editing.roster import Roster
from generative.furnishing.floor import ROBOT_RADIUS_M
from generative.furnishing.words import catalogue_kind
from generative.generation import EDITABLE_FILES, files_of
from generative.redesign.redesign import redesign
from generative.statements import differences
from kg_core.findings import Finding
from kg_core.ids import Id
from kg_core.placing.failure import PlacementError
from kg_core.view import View
from ontology.errors import UnmetRequestError
from ontology.spelling import spelling_or_choices
from world_io.baseline import fingerprint
from world_io.disk.folder import Folder
from world_io.loading import load
from worldgraph.checking import CheckOptions, findings_of
from worldgraph.draft import Draft
from worldgraph.placing import furnished, layouts


class Outcome(NamedTuple):
    draft: Draft
    changes: tuple[str, ...]
    unmet: tuple[str, ...]
    not_kept: tuple[str, ...]


class Editor:
    def __init__(self, draft: Draft, inventory: Inventory, seed: int | None, *, backs_up: bool) -> None:
        self._backs_up = backs_up
        self._draft, self._inventory, folder = draft, inventory, draft.loaded.folder
        has_brief = folder.has(BRIEF_FILE)
        saved = parse_brief(folder.read(BRIEF_FILE), folder.show(BRIEF_FILE)) if has_brief else (None, 0)
        self.request: Request | None = saved[0]
        self._own_seed = saved[1]
        self._seed = self._own_seed if seed is None else seed
        written = self.request.written if self.request else ()
        self._untouched = [n for n in EDITABLE_FILES if folder.has(n) and digest(folder.read(n)) in written]
        """The files that nobody has changed by hand, and that need no backup."""

    @cached_property
    def _known(self) -> Counter[tuple[str, str, str]]:
        return Counter(map(fingerprint, _findings(self._draft, self._inventory.view)))

    def applied(self, edit: Edit, instruction: str) -> Outcome:
        work = _Work(self._draft, self._inventory, self._seed)
        if self.request:
            work.roster = Roster(self.request.brief, self._inventory, self._own_seed)
        if edit.builds:
            work.rebuild(edit)
        for change in edit.objects:
            work.change_objects(change)
        for rule in edit.access:
            work.change_access(rule)
        changes, request = [], None
        if self.request and work.roster:
            brief, revision = work.roster.brief(), work.revision()
            revision.require(self.request.brief, brief)
            request = replace(self.request, brief=brief, edits=(*self.request.edits, instruction))
            work.commit(revision)
            changes = [f"{line[0]} brief:{line[1:]}" for line in differences(self.request.brief, brief)]
        new = self._new_findings(work)
        if any(_is_in(finding, SCENARIO_FILE) for finding in new) and work.renew_default_scenario():
            new = self._new_findings(work)
        if errors := [f.message for f in new if f.severity == "error" and not _is_in(f, "scenario.yaml")]:
            raise RefusedEditError(errors)
        changes += world_differences(self._inventory, work.inventory)
        if not changes and not work.lost:
            return Outcome(self._draft, (), (), ())
        unmet = tuple(f"{f.file}: {f.message}" if _is_in(f, "scenario.yaml") else f.message for f in new)
        backups = (
            dict(self._backups(work.draft)) if self._backs_up and (work.lost or work.has_displaced) else {}
        )
        notes = [*work.lost, *(f"the old {name} is in {backup}" for backup, name in backups.items())]
        folder = self._draft.loaded.folder
        files = {backup: folder.read(name) for backup, name in backups.items()}
        if request:
            written = tuple(digest(work.draft.loaded.folder.read(name)) for name in self._untouched)
            files[BRIEF_FILE] = dump_brief(replace(request, written=written), self._own_seed)
        return Outcome(work.draft.rewritten(files).accepted(), tuple(changes), unmet, tuple(notes))

    def _new_findings(self, work: "_Work") -> list[Finding]:
        found = _findings(work.draft, work.inventory.view)
        new = Counter(map(fingerprint, found)) - self._known
        return [finding for finding in found if fingerprint(finding) in new]

    def _backups(self, draft: Draft) -> Iterator[tuple[str, str]]:
        old, new = self._draft.loaded.folder, draft.loaded.folder
        for name in (
            name
            for name in new.changes
            if name not in self._untouched and old.has(name) and old.read(name) != new.read(name)
        ):
            names = chain([f"{name}.bak"], (f"{name}.{number}.bak" for number in count(2)))
            yield next(free for free in names if not old.has(free)), name


class RefusedEditError(UnmetRequestError):
    def __init__(self, conflicts: list[str]) -> None:
        self.conflicts = conflicts
        super().__init__("\n  ".join(["The edit would break the world:", *conflicts]))


def _findings(draft: Draft, view: View) -> list[Finding]:
    return [f for f in findings_of(view, draft.loaded.folder.root, CheckOptions()) if f.severity != "note"]


def _is_in(finding: Finding, file: str) -> bool:
    return finding.file.replace("\\", "/").endswith(file)


class _Work:
    def __init__(self, draft: Draft, inventory: Inventory, seed: int) -> None:
        self.draft, self.inventory, self._seed = draft, inventory, seed
        self.roster: Roster | None = None
        self.lost: list[str] = []
        self.has_displaced = False
        """Whether the designer took away or moved something, which may have been put there by hand."""
        self._design: Design | None = None
        """The new one, until an object changes."""

    def revision(self) -> Revision:
        return Revision(self.draft.loaded, self.inventory.view)

    def commit(self, revision: Revision, more: dict[str, bytes] | None = None) -> None:
        self.lost += revision.lost
        if files := revision.files() | (more or {}):
            self._become(self.draft.rewritten(files))

    def _become(self, draft: Draft) -> None:
        self.draft, self.inventory = draft, Inventory(View(draft.loaded.model))

    def rebuild(self, edit: Edit) -> None:
        model, revision, old = self.draft.loaded.model, self.revision(), self.inventory
        if self.roster is None or not self._has_generated_levels():
            raise UnmetRequestError(
                f"Rooms can be changed only in a generated world with its {BRIEF_FILE} and its own levels."
                " In this one, objects can be added, removed and moved, and access changed."
            )
        before = self.roster.brief()
        self.roster.rebuild(edit)
        brief = self.roster.brief()
        self._design = redesign(model, before, brief, self._seed, self.roster.removed)
        files = files_of(self._design, Request("", "", brief), self._seed)
        merge(revision, load(Folder(changes=files), model.name, model.ids.base))
        self.commit(revision)
        self.roster = Roster(brief, self.inventory, self._seed)
        self.has_displaced = any(line[0] != "+" for line in world_differences(old, self.inventory))

    def _has_generated_levels(self) -> bool:
        return list(self.revision().levels) == [str(floor) for floor in range(self.inventory.floors)]

    def renew_default_scenario(self) -> bool:
        """Only a generated world's can be."""
        if self.roster is None or not self._has_generated_levels():
            return False
        brief = self.roster.brief()
        designed = self._design or redesign(self.draft.loaded.model, brief, brief, self._seed)
        self.commit(self.revision(), {SCENARIO_FILE: scenario_files(designed)[SCENARIO_FILE]})
        self.lost.append("the default scenario, which no longer fitted: it has been written anew")
        return True

    def change_objects(self, change: ObjectChange) -> None:
        before, self._design = self.inventory, None
        if change.action == "remove":
            self._remove(change)
        else:
            for job in objects.jobs(before, change):
                self._place(job)
        if self.roster:
            recount(self.roster, change, before, self.inventory)

    def _remove(self, change: ObjectChange) -> None:
        items, revision = objects.chosen(self.inventory, change), self.revision()
        loose = objects.resting_on(self.inventory, items)
        revision.lost += (f"obj:{item.name}, which stood on what was removed" for item in loose)
        for item in (*items, *loose):
            level = revision.level_of(item.name)
            revision.replace_list(level, "objects", (t for t in level.objects if t.name != item.name))
        revision.forget([Id("obj", item.name) for item in (*items, *loose)])
        self.commit(revision)

    def _place(self, job: objects.Job) -> None:
        if job.kind and not catalogue_kind(job.kind) and job.kind not in self.draft.registry:
            advice = spelling_or_choices(job.kind, self.draft.registry)
            raise UnmetRequestError(f"No asset is a '{job.kind}'.{advice}")
        failures = []
        for variant in objects.variants(self.inventory, job):
            view, again = objects.problem_view(self.revision(), variant), () if job.kind else job.names
            try:
                [layout] = layouts(
                    self.draft,
                    view,
                    again,
                    count=1,
                    seed=self._seed,
                    collision="box",
                    robot_radius=ROBOT_RADIUS_M if self.roster else None,
                )
            except PlacementError as failure:
                failures.append(failure)
                continue
            self._become(furnished(layout))
            revision = self.revision()
            home = revision.model.ids.iri("room", job.room)
            revision.removed |= {
                t for t in objects.homes_of(revision, list(layout.objects)) if t.subject != home
            }
            self.commit(revision)
            return
        raise RefusedEditError(
            [f"{job.room} has no place for {', '.join(job.names)}.", *failures[-1].conflicts]
        )

    def change_access(self, change: AccessChange) -> None:
        revision, roster = self.revision(), self.roster
        rooms = [place.name for place in self.inventory.require_rooms(change.room)]
        annexes = [annex for annex, host in roster.hosts.items() if host in rooms] if roster else []
        for room in dict.fromkeys([*rooms, *annexes]):
            access = changed(access_of(self.inventory.view, room), change, room)
            set_access(revision, room, access, marks_zone=roster is not None)
            if roster:
                barred = (role for role in access.barred if not access.admitted or role in change.roles)
                roster.update(room, restricted_to=access.admitted, barred=tuple(barred))
        self.commit(revision)

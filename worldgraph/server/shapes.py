"""What the HTTP API takes and gives. The results are those of the commands with `--format json`."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from kg_core.findings import Severity
from kg_core.routes.router import Style

MOST_PLACES = 50

Place = Annotated[str, Field(max_length=500)]
Waypoint = Annotated[tuple[float, float, str], Field(description="x and y in metres, and the level.")]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class CheckRequest(_Request):
    world: list[str] = Field([], description="Names from /api/v1/worlds. Without any, all are checked.")
    strict: bool = Field(False, description="Warnings fail the check too.")
    fail_on: list[str] = Field([], description="Codes of findings to count as errors.")
    ignore: list[str] = Field([], description="Codes of findings to leave out.")
    robot_radius: float | None = Field(None, description="In metres.")


class RouteRequest(_Request):
    world: str | None = Field(None, description="A name from /api/v1/worlds. The only world needs none.")
    start: Place = Field(alias="from", description="A name, an id, x,y[,yaw][@level] or a description.")
    to: Place = Field(description="Likewise, such as 'the nearest restroom'.")
    via: list[Place] = Field([], max_length=MOST_PLACES)
    avoid: list[Place] = Field([], max_length=MOST_PLACES)
    heading: float | None = Field(None, description="Which way the walker faces, in radians from +x.")
    radius: float | None = Field(None, description="The traveller's radius in metres.")
    profile: str | None = Field(None, description="Such as wheelchair or stretcher.")
    role: str | None = Field(None, description="Keep to where this role may go.")
    style: Style = "steps"
    language: str = "en"
    seed: int = Field(0, description="Varies the wording.")
    verify: bool = Field(False, description="Give only a text that a follower arrives by.")


class GenerateRequest(_Request):
    prompt: str = Field(description="The building, in English.", examples=["A clinic with 3 exam rooms"])
    seed: int = Field(0, description="The same prompt and seed give the same world.")
    offline: bool = Field(False, description="Use the built-in planner even if the server has a model.")


class Finding(BaseModel):
    severity: Severity
    code: str
    message: str
    file: str
    line: int
    entity: str | None
    suggestion: str | None


class Report(BaseModel):
    world: str
    ok: bool
    findings: list[Finding]


class Reports(BaseModel):
    worlds: list[Report]


class World(BaseModel):
    world: str
    graph: str = Field(description="The IRI of its named graph.")


class Worlds(BaseModel):
    worlds: list[World]


class Step(BaseModel):
    text: str
    entities: list[str]
    path: list[Waypoint]


class Route(BaseModel):
    text: str
    steps: list[Step]
    rooms: list[str]
    length: float = Field(description="In metres.")
    path: list[Waypoint]
    heading: float
    verified: bool


class Refusal(BaseModel):
    error: str
    findings: list[Finding] = Field(description="Why the world does not open, if that is the cause.")


REFUSALS: dict[int | str, dict[str, object]] = {
    "4XX": {
        "model": Refusal,
        "description": "400: unusable input. 404: no such world. 409: the world does not open."
        " 422: the request cannot be met.",
    },
    "5XX": {"model": Refusal, "description": "503: past the server's limit on time or memory."},
}

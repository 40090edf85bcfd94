"""What a crowd is asked to be, without coordinates. Every planner ends in a `CrowdBrief`.

The docstrings and descriptions here are also what a language model reads, as its output schema.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from generative.brief import Quote, Word

PresetName = Literal["normal", "rush", "break", "night", "evacuation"]
Purpose = Literal["work", "break", "transit", "private", "unknown"]
Activity = Literal["roam", "stay", "arrive", "leave"]
Pace = Literal["slow", "fast", "run"]
Density = Literal["sparse", "dense"]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]

ANYONE = "person"
"""The role of people who are given none. A count of 0 for it empties the building."""


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Party(Part):
    """People of one role who behave alike."""

    role: Word = Field(description=f"Singular, such as nurse. '{ANYONE}' if the text gives none.")
    count: int | None = Field(None, ge=0, description="People, not groups. 0 for 'no visitors'.")
    in_each_room: bool = Field(False, description="The count is for every one of the rooms.")
    group_size: int | None = Field(None, ge=1, description="How many walk together. 1 for alone.")
    rooms: tuple[Quote, ...] = Field((), description="Where they are or start: rooms, types or floors.")
    to: tuple[Quote, ...] = Field((), description="Where they go, in order.")
    activity: Activity | None = None
    pace: Pace | None = None
    speed: Amount | None = Field(None, description="Metres a second, only if a number is stated.")
    dwell: Amount | None = Field(None, description="Seconds at each stop.")
    after: Amount | None = Field(None, description="The second at which they appear, or start to leave.")
    over: Amount | None = Field(None, description="The seconds over which they arrive or leave, one by one.")
    per_minute: Amount | None = Field(None, description="For a steady stream of them.")


class Incident(Part):
    """An alarm makes everyone evacuate. A blackout turns the lights off."""

    kind: Literal["alarm", "blackout"]
    at: Amount | None = Field(None, description="Seconds from the start.")
    lasts: Amount | None = Field(None, description="Seconds.")


class CrowdBrief(Part):
    preset: PresetName | None = None
    density: Density | None = Field(None, description="For words such as quiet or packed.")
    people: tuple[Party, ...] = Field((), description="Only those whom the text mentions.")
    pace: Pace | None = Field(None, description="Of everyone.")
    incidents: tuple[Incident, ...] = ()
    robot_from: Quote | None = Field(None, description="The room in which the robot starts.")
    robot_to: tuple[Quote, ...] = Field((), description="The rooms that the robot visits, in order.")
    ignored: tuple[Quote, ...] = Field((), description="Parts of the text that no other key can hold.")

    @property
    def is_blank(self) -> bool:
        return not any(getattr(self, key) for key in CrowdBrief.model_fields if key != "ignored")


class Proposal(Part):
    """What people use a room for."""

    room: str
    purpose: Purpose
    why: Quote

"""The plan families, the most particular first."""

from random import Random

from generative.plans.corridor import corridor_plan
from generative.plans.hall import hall_plan
from generative.plans.plan import Plan, PlanFamily
from generative.programme import Programme

FAMILIES: tuple[PlanFamily, ...] = (hall_plan, corridor_plan)


def plan_of(programme: Programme, random: Random) -> Plan:
    plans = (family(programme, random) for family in FAMILIES)
    return next(filter(None, plans)).oriented(random)

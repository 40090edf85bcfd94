"""For scripts."""

import json
from collections.abc import Sequence

from worldgraph.checking import Checked


def render(checked: Sequence[Checked]) -> str:
    return json.dumps({"worlds": [each.report.to_json() for each in checked]}, indent=2, ensure_ascii=False)

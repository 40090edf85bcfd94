"""Why a request gets no answer, with its HTTP status."""

from collections.abc import Sequence
from http import HTTPStatus

from kg_core.findings import Finding, InvalidWorldError
from ontology.errors import UnmetRequestError, WorldgraphError


class RefusalError(Exception):
    """Unlike some of the errors that it stands for, it comes whole through a pipe."""

    def __init__(self, status: HTTPStatus, message: str, findings: Sequence[Finding] = ()) -> None:
        super().__init__(status, message, findings)
        self.status, self.message, self.findings = status, message, tuple(findings)

    @classmethod
    def of(cls, problem: WorldgraphError) -> "RefusalError":
        if isinstance(problem, InvalidWorldError):
            return cls(HTTPStatus.CONFLICT, str(problem), problem.findings)
        is_unmet = isinstance(problem, UnmetRequestError)
        return cls(HTTPStatus.UNPROCESSABLE_ENTITY if is_unmet else HTTPStatus.BAD_REQUEST, str(problem))

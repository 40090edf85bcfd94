"""How much room travellers take. It imports nothing, so that help texts can quote it."""

ROBOT_RADIUS_M = 0.267
"""That of a Clearpath Jackal, which Arena scores worlds for."""
PERSON_RADIUS_M = 0.2

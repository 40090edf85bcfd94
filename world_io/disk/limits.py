"""Bounds on input, well above real use. Past one comes a refusal, not a hang or an exhausted memory."""

MAX_FILE_BYTES = 64 * 2**20
MAX_NESTING = 64
MAX_ALIAS_VALUES = 1_000_000
"""How many values a YAML file's aliases may add to it in all."""
MAX_LINK_DEPTH = 16

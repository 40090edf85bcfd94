"""Floor plans: a layout becomes one list of shapes, which a back end turns into PNG or SVG."""

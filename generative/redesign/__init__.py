"""Designs a world again from a changed brief. `generative.design` says what is kept."""

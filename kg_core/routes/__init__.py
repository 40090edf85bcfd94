"""Routes: `planning` finds the way, `directions` words it, `follower` tries the words."""

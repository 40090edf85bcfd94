"""Finds poses from spatial relations: `Solver(problem).attempts(random)`. `kg_core.placing` judges them."""

"""Finds poses from spatial relations: `solver.solve(Problem(...), random)`. `kg_core.placing` judges them."""

"""What is known of buildings, rooms and furniture. The facts are in the YAML files beside this one."""

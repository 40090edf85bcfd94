# By code, how to mend a finding that brings no advice of its own. The geometric checks always bring theirs.

world-not-found: Name a folder that holds a world.yaml, or a folder above one.
unreadable-file: Restore the file, or correct its path or its permissions.
encoding: Save it as UTF-8 text.
limit-exceeded: Split it, or write it more plainly.
yaml-syntax: Correct the indentation, brackets or quotes, on this line or just before it.
turtle-syntax: Correct the statement. Each ends with a full stop, and each prefix needs an @prefix line.
unknown-format: Correct the format's version, or upgrade worldgraph.
deprecated-format: Convert it with 'worldgraph migrate'.
repeated-key: Keep one of the two.
unknown-key: Correct the key, or remove it.
missing-key: Add the key.
invalid-value: Replace the value with one of the form that is expected.
decimal-comma: Write decimals with a point.
repeated-name: Rename or remove one of the two.
unknown-name: Correct the name, or add what it names.
unknown-field: Correct the field, or give the entity the semantics that have it.
link-cycle: Remove one link of the circle.
dropped-destination: Link the destination's level too, or remove the destination.
ambiguous-ring: Give each cabin its destinations yourself.
misnamed-file: Rename it to scenario.yaml.
invalid-sdf: Correct the SDF file, or export it again.
missing-collider: Add the mesh to the asset's folder, or correct its name.
estimated-height: Give the bounding box a third range, for z.
graph-files-disagree: Keep the file that is up to date, and write the other from it.
invalid-settings: Correct the setting, or remove it.

unknown-package: Correct the package's name or path, or stop using it.
package-conflict: Use one version of each package, with all that it requires.
invalid-package: Correct the shape or the rule, or remove it.
unknown-word: Correct the word, or define it in a package of your own.
wrong-class: Remove the class, since the id gives it.
dangling-id: Correct the id, add what it names, or remove the statement.

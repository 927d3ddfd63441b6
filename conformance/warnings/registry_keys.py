# A registry is keyed by text, category and line.
# level: detail
# needs:
# exercises: update_registry
# since:
import warnings

warnings.showwarning = lambda *args: None
for action in "default", "module", "always", "ignore":
    warnings.simplefilter(action)
    registry = {}
    warnings.warn_explicit("a", UserWarning, "f", 3, registry=registry)
    del registry["version"]
    print(action, registry)

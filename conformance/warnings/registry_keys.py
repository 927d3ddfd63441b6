# A registry is keyed by text, category and line.
# level: detail
# needs: lambda, keyword-arguments, variadic-parameters, del, import warnings, builtin UserWarning
# exercises: update_registry
# since: 3.9
import warnings

warnings.showwarning = lambda *args: None
for action in "default", "module", "always", "ignore":
    warnings.simplefilter(action)
    registry = {}
    warnings.warn_explicit("a", UserWarning, "f", 3, registry=registry)
    del registry["version"]
    print(action, registry)

# The action module ignores the line, but not the category.
# level: language
# needs: keyword-arguments, with, comprehensions, import warnings, builtin FutureWarning
# exercises: update_registry
# since: 3.9
import warnings

with warnings.catch_warnings(record=True) as log:
    warnings.simplefilter("module")
    warnings.warn("a")
    warnings.warn("a")
    warnings.warn("a", FutureWarning)
print([w.category.__name__ for w in log])

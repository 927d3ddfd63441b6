# A filter whose action is unknown is a RuntimeError when it matches.
# level: detail
# needs: exceptions, import warnings, builtin RuntimeError, builtin Warning
# exercises: warn_explicit
# since: 3.9
import warnings
warnings.filters.insert(0, ("shout", None, Warning, None, 0))
try:
    warnings.warn("text")
except RuntimeError as e:
    print(e)

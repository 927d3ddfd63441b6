# defaultaction applies when no filter matches.
# level: detail
# needs: exceptions, import warnings, builtin TypeError, builtin UserWarning
# exercises: get_default_action
# since: 3.9
import warnings

warnings.resetwarnings()
warnings.defaultaction = "error"
try:
    warnings.warn("a")
except UserWarning as e:
    print(e)
warnings.defaultaction = 1
try:
    warnings.warn("a")
except TypeError as e:
    print(e)

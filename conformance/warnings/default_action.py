# defaultaction applies when no filter matches.
# level: detail
# needs:
# exercises: get_default_action
# since:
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

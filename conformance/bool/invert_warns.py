# ~ on a bool is deprecated.
# level: detail
# needs: exceptions, import warnings, builtin DeprecationWarning, builtin bool
# exercises: bool_invert
# since: 3.12
import warnings

warnings.simplefilter("error")
try:
    print(~bool(1))
except DeprecationWarning as e:
    print(e)
warnings.simplefilter("ignore")
print(~bool(1), ~bool(0))

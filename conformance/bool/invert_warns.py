# ~ on a bool is deprecated.
# level: detail
# needs:
# exercises: bool_invert
# since:
import warnings

warnings.simplefilter("error")
try:
    print(~bool(1))
except DeprecationWarning as e:
    print(e)
warnings.simplefilter("ignore")
print(~bool(1), ~bool(0))

# A name in __all__ that does not exist is an AttributeError.
# level: language
# needs: functions, exceptions, builtin AttributeError
# exercises: import_all_from
# since: 3.9
import _noisy
_noisy.__all__ = ["_private", "absent"]
try:
    from _noisy import *
except AttributeError:
    print("AttributeError")

# from binds the listed names, under as if given, and not the module.
# level: language
# needs: functions, exceptions, builtin NameError
# exercises: IMPORT_FROM
# since: 3.9
from _noisy import (public as a, _private,)
print(a, _private)
try:
    _noisy
except NameError:
    print("NameError")
try:
    public
except NameError:
    print("NameError")

# Without __all__, import * takes the names that have no leading underscore.
# level: language
# needs: functions, exceptions, builtin NameError
# exercises: import_all_from
# since: 3.9
from _noisy import *
print(public, read(), __name__)
try:
    _private
except NameError:
    print("NameError")

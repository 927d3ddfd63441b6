# A module removed from sys.modules is imported anew.
# level: language
# needs: functions, del, import sys
# exercises: import_get_module
# since: 3.9
import sys
import _noisy as first
del sys.modules["_noisy"]
import _noisy as second
print(first is second, first.read())

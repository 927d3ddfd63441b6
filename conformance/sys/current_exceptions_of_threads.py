# _current_exceptions gives the exception that each thread is handling.
# level: detail
# needs: exceptions, import sys, builtin KeyError, builtin list
# exercises: _PyThread_CurrentExceptions
# since: 3.12
import sys
print(list(sys._current_exceptions().values()))
try:
    raise KeyError(1)
except KeyError:
    print(list(sys._current_exceptions().values()))

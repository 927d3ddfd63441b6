# exc_info describes the exception that is being handled, and nothing afterwards.
# level: language
# needs: exceptions, tracebacks, import sys, builtin KeyError
# exercises: sys_exc_info_impl
# since: 3.9
import sys
try:
    raise KeyError(1)
except KeyError as e:
    kind, value, traceback = sys.exc_info()
    print(kind is KeyError, value is e, traceback is e.__traceback__)
print(sys.exc_info())

# A generator keeps the exception that it is handling, and sees its caller's.
# level: language
# needs: functions, exceptions, generators, import sys, builtin KeyError, builtin ValueError, builtin next, builtin repr
# exercises: PUSH_EXC_INFO
# since: 3.11
import sys
def g():
    yield repr(sys.exception())
    try:
        raise KeyError
    except KeyError:
        yield "inside"
        yield repr(sys.exception())
running = g()
try:
    raise ValueError
except ValueError:
    print(next(running), next(running), repr(sys.exception()))
print(next(running), sys.exception())

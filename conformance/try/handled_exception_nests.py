# Leaving a handler restores the exception that was being handled.
# level: language
# needs: exceptions, import sys, builtin KeyError, builtin ValueError, builtin repr
# exercises: POP_EXCEPT
# since: 3.11
import sys
try:
    raise KeyError
except KeyError:
    try:
        raise ValueError
    except ValueError:
        print(repr(sys.exception()))
    print(repr(sys.exception()))
print(sys.exception())

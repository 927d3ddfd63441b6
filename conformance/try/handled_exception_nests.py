# Leaving a handler restores the exception that was being handled.
# level: language
# needs:
# exercises: POP_EXCEPT
# since:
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

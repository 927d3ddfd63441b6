# A tuple catches any of its classes, and an empty one nothing.
# level: language
# needs: exceptions, builtin IndexError, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: CHECK_EXC_MATCH
# since: 3.9
try:
    raise IndexError
except ():
    print("empty")
except (KeyError, ValueError):
    print("wrong")
except (TypeError, IndexError):
    print("right")

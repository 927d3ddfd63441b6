# A tuple catches any of its classes, and an empty one nothing.
# level: language
# needs:
# exercises: CHECK_EXC_MATCH
# since:
try:
    raise IndexError
except ():
    print("empty")
except (KeyError, ValueError):
    print("wrong")
except (TypeError, IndexError):
    print("right")

# Helpers that need a sequence say when they are given a mapping.
# level: detail
# needs: exceptions, import sys, builtin TypeError, builtin type
# exercises: PySequence_GetItem
# since: 3.9
import sys
m = sys.modules["m"] = type(sys)("m")
m.__all__ = {0: "a"}
try:
    from m import *
except TypeError as e:
    print(e)

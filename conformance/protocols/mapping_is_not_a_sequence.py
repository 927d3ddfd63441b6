# Helpers that need a sequence say when they are given a mapping.
# level: detail
# needs:
# exercises: PySequence_GetItem
# since:
import sys
m = sys.modules["m"] = type(sys)("m")
m.__all__ = {0: "a"}
try:
    from m import *
except TypeError as e:
    print(e)

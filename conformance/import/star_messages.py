# import * checks the names that it is given.
# level: detail
# needs: exceptions, sets, import sys, builtin ImportError, builtin TypeError, builtin type
# exercises: import_all_from
# since: 3.9
import sys
m = sys.modules["m"] = type(sys)("m")
m.__dict__[1] = 0
try:
    from m import *
except TypeError as e:
    print(e)
m.__all__ = [None]
try:
    from m import *
except TypeError as e:
    print(e)
m.__name__ = 1
try:
    from m import *
except TypeError as e:
    print(e)
m.__all__ = {"a"}
try:
    from m import *
except TypeError as e:
    print(e)
sys.modules["m"] = 5
try:
    from m import *
except ImportError as e:
    print(e)

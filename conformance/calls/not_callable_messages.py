# Calling a module suggests its attribute of the same name.
# level: detail
# needs: exceptions, import sys, builtin TypeError, builtin len, builtin type
# exercises: object_is_not_callable
# since: 3.12
import sys
m = type(sys)("tool")
try:
    m()
except TypeError as e:
    print(e)
m.tool = len
try:
    m()
except TypeError as e:
    print(e)
try:
    m.__doc__()
except TypeError as e:
    print(e)

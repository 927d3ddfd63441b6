# A class with neither __new__ nor __init__ refuses arguments.
# level: language
# needs: keyword-arguments, classes, exceptions, builtin TypeError, builtin object
# exercises: object_new
# since: 3.9
class C:
    pass
try:
    C(1)
except TypeError:
    print("TypeError")
try:
    C(a=1)
except TypeError:
    print("TypeError")
try:
    object(1)
except TypeError:
    print("TypeError")

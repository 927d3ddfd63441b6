# A class with neither __new__ nor __init__ refuses arguments.
# level: language
# needs:
# exercises: object_new
# since:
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

# Raising a class calls it with no arguments.
# level: language
# needs: functions, variadic-parameters, classes, inheritance, exceptions, builtin Exception, builtin type
# exercises: do_raise
# since: 3.9
class E(Exception):
    def __init__(self, *a):
        print("init", a)
try:
    raise E
except E as e:
    print(type(e) is E)

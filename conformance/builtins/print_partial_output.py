# What print wrote before a failing __str__ stays written.
# level: detail
# needs: functions, classes, exceptions, builtin KeyError
# exercises: builtin_print_impl
# since: 3.9
class Bad:
    def __str__(self):
        raise KeyError
try:
    print("a", Bad(), "b")
except KeyError:
    print("KeyError")

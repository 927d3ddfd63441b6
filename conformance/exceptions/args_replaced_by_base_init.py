# Calling the base's __init__ replaces args.
# level: language
# needs: functions, classes, inheritance, builtin Exception
# exercises: BaseException_init
# since: 3.9
class E(Exception):
    def __init__(self, n):
        Exception.__init__(self, "code", n)
print(E(4).args)

# args is set even when __init__ does not call the base's.
# level: language
# needs: functions, default-arguments, keyword-arguments, classes, inheritance, builtin Exception
# exercises: BaseException_new
# since: 3.9
class E(Exception):
    def __init__(self, a, b=0):
        pass
print(E(1, 2).args, E(1, b=2).args)

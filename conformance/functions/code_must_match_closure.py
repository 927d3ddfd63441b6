# New code must have as many free variables as the closure has cells.
# level: language
# needs: functions, exceptions, code-objects, builtin ValueError
# exercises: func_set_code
# since: 3.9
def outer(x):
    def f():
        return x
    return f
try:
    outer.__code__ = outer(1).__code__
except ValueError:
    print("ValueError")

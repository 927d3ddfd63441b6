# Two closures over one variable hold the same cell.
# level: language
# needs: functions
# exercises: SET_FUNCTION_ATTRIBUTE
# since: 3.9
def outer(x):
    def f():
        return x
    def g():
        return x
    return f.__closure__[0] is g.__closure__[0]
print(outer(0))

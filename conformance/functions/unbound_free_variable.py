# A free variable that has no value yet raises NameError.
# level: detail
# needs: functions, exceptions, builtin NameError, builtin type
# exercises: _PyEval_FormatExcUnbound
# since: 3.11
def outer():
    def inner():
        return x
    try:
        inner()
    except NameError as error:
        print(type(error).__name__, error, error.name)
    x = 1
outer()

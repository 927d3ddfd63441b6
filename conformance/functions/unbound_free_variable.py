# A free variable that has no value yet raises NameError.
# level: detail
# needs:
# exercises: _PyEval_FormatExcUnbound
# since:
def outer():
    def inner():
        return x
    try:
        inner()
    except NameError as error:
        print(type(error).__name__, error, error.name)
    x = 1
outer()

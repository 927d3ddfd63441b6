# Missing arguments are listed by name.
# level: detail
# needs: functions, default-arguments, keyword-only, call-unpacking, exceptions, builtin TypeError
# exercises: missing_arguments
# since: 3.9
def f(a, b, c, d=1, *, e, g):
    pass
for args in (), (1,), (1, 2), (1, 2, 3):
    try:
        f(*args)
    except TypeError as error:
        print(error)

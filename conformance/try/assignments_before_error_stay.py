# A handler sees the variables as they were at the error.
# level: language
# needs: functions, exceptions, builtin ZeroDivisionError
# exercises: get_exception_handler
# since: 3.9
def f():
    x = 0
    try:
        x = 1
        x = x // 0
        x = 3
    except ZeroDivisionError:
        return x
print(f())

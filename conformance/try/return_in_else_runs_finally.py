# return in else or in a handler runs finally.
# level: language
# needs: functions, exceptions, builtin ZeroDivisionError
# exercises: codegen_try_finally
# since: 3.9
def f(n):
    try:
        1 // n
    except ZeroDivisionError:
        return "handler"
    else:
        return "else"
    finally:
        print("finally")
print(f(0))
print(f(1))

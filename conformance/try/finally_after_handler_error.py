# finally runs when the handler or the else clause raises.
# level: language
# needs: functions, exceptions, builtin IndexError, builtin KeyError, builtin ZeroDivisionError
# exercises: codegen_try_finally
# since: 3.9
def f(n):
    try:
        1 // n
    except ZeroDivisionError:
        raise KeyError
    else:
        raise IndexError
    finally:
        print("finally")
try:
    f(0)
except KeyError:
    print("KeyError")
try:
    f(1)
except IndexError:
    print("IndexError")

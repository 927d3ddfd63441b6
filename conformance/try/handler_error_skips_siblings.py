# An exception from one handler is not caught by the next.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin ValueError
# exercises: codegen_try_except
# since: 3.9
def f():
    try:
        raise KeyError
    except KeyError:
        raise ValueError
    except ValueError:
        print("sibling")
try:
    f()
except ValueError:
    print("ValueError")

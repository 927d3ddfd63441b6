# A handler may delete its own name.
# level: language
# needs: functions, del, exceptions, builtin KeyError
# exercises: codegen_try_except
# since: 3.9
def f():
    try:
        raise KeyError
    except KeyError as e:
        del e
    print("fine")
f()

# A handler can return its exception though the name is deleted.
# level: language
# needs: functions, exceptions, builtin KeyError
# exercises: codegen_return
# since: 3.9
def f():
    try:
        raise KeyError(1)
    except KeyError as e:
        return e
print(f().args)

# A generator may return while it is being closed.
# level: language
# needs: functions, exceptions, generators, builtin GeneratorExit, builtin list, builtin next
# exercises: gen_close
# since: 3.9
def g():
    try:
        yield
    except GeneratorExit:
        print("cleanup")
        return
it = g()
next(it)
print(it.close(), list(it))

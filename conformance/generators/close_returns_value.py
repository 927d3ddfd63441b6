# `close` returns what the generator returns on GeneratorExit.
# level: language
# needs: functions, exceptions, generators, builtin GeneratorExit, builtin next
# exercises: gen_close
# since: 3.13
def g():
    try:
        yield
    except GeneratorExit:
        return "bye"
running = g()
next(running)
print(running.close(), running.close())

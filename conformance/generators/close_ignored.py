# Yielding on GeneratorExit is an error.
# level: detail
# needs: functions, exceptions, generators, builtin GeneratorExit, builtin RuntimeError, builtin next
# exercises: gen_close
# since: 3.9
def g():
    try:
        yield
    except GeneratorExit:
        yield
running = g()
next(running)
try:
    running.close()
except RuntimeError as error:
    print(error)

# Yielding on GeneratorExit is an error.
# level: detail
# needs:
# exercises: gen_close
# since:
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

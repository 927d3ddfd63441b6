# Yielding on GeneratorExit is an error.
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

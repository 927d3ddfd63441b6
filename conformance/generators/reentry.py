# A running generator cannot be resumed.
def g():
    yield next(running)
running = g()
try:
    next(running)
except ValueError as error:
    print(error, list(running))

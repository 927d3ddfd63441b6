# A running generator cannot be resumed.
# level: detail
# needs:
# exercises: gen_send_ex2
# since:
def g():
    yield next(running)
running = g()
try:
    next(running)
except ValueError as error:
    print(error, list(running))

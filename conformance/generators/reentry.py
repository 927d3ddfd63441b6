# A running generator cannot be resumed.
# level: detail
# needs: functions, exceptions, generators, builtin ValueError, builtin list, builtin next
# exercises: gen_send_ex2
# since: 3.9
def g():
    yield next(running)
running = g()
try:
    next(running)
except ValueError as error:
    print(error, list(running))

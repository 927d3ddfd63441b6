# A generator cannot delegate to itself.
# level: language
# needs: functions, exceptions, yield-from, builtin ValueError, builtin next
# exercises: gen_send_ex2
# since: 3.9
def g():
    yield from it
it = g()
try:
    next(it)
except ValueError:
    print("ValueError")

# A generator cannot delegate to itself.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
def g():
    yield from it
it = g()
try:
    next(it)
except ValueError:
    print("ValueError")

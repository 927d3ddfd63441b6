# A finished generator raises StopIteration each time, with the value only once.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin next
# exercises: gen_send_ex2
# since: 3.9
def g():
    return 5
    yield
it = g()
try:
    next(it)
except StopIteration as stop:
    print(stop.value)
try:
    next(it)
except StopIteration as stop:
    print(stop.value)
try:
    it.send(1)
except StopIteration as stop:
    print(stop.value)

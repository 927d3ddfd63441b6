# Each level of yield from gets only its own delegate's result.
# level: language
# needs: functions, exceptions, generators, yield-from, builtin StopIteration, builtin next
# exercises: END_SEND
# since: 3.9
def a():
    yield 0
    return "a"
def b():
    return "b" + (yield from a())
def c():
    yield from b()
for it in b(), c():
    next(it)
    try:
        next(it)
    except StopIteration as stop:
        print(stop.value)

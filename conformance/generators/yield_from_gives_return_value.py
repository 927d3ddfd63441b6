# yield from evaluates to the inner generator's return value.
# level: language
# needs: functions, generators, yield-from, builtin list
# exercises: END_SEND
# since: 3.9
def inner():
    yield 1
    return 2, 3
def outer():
    yield (yield from inner())
print(list(outer()))

# yield from evaluates to the inner generator's return value.
# level: language
# needs:
# exercises: END_SEND
# since:
def inner():
    yield 1
    return 2, 3
def outer():
    yield (yield from inner())
print(list(outer()))

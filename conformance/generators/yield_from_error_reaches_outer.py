# The outer generator can catch what the inner raises.
# level: language
# needs:
# exercises: SEND
# since:
def inner():
    yield 1
    raise KeyError
def outer():
    try:
        yield from inner()
    except KeyError:
        yield 2
print(list(outer()))

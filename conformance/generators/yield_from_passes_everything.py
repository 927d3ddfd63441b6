# Delegation forwards `send`, `throw` and the result.
# level: language
# needs: functions, exceptions, generators, yield-from, builtin KeyError, builtin next
# exercises: codegen_add_yield_from
# since: 3.9
def inner():
    try:
        print("got", (yield 1))
        yield 2
    except KeyError:
        return "result"
def outer():
    yield (yield from inner())
g = outer()
print(next(g), g.send("x"), g.throw(KeyError()))

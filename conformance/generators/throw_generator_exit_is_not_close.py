# throw(GeneratorExit) lets the exception out, and allows a yield.
# level: language
# needs: functions, exceptions, generators, builtin GeneratorExit, builtin next
# exercises: _gen_throw
# since: 3.9
def g():
    try:
        yield 1
    except GeneratorExit:
        yield 2
it = g()
next(it)
print(it.throw(GeneratorExit))
try:
    it.throw(GeneratorExit)
except GeneratorExit:
    print("GeneratorExit")

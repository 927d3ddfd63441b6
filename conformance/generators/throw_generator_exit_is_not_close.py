# throw(GeneratorExit) lets the exception out, and allows a yield.
# level: language
# needs:
# exercises: _gen_throw
# since:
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

# A generator that yields while closing can go on afterwards.
# level: language
# needs:
# exercises: gen_close
# since:
def g():
    try:
        yield 1
    except GeneratorExit:
        yield 2
    yield 3
it = g()
next(it)
try:
    it.close()
except RuntimeError:
    print("RuntimeError")
print(list(it))

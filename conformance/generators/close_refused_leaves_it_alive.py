# A generator that yields while closing can go on afterwards.
# level: language
# needs: functions, exceptions, generators, builtin GeneratorExit, builtin RuntimeError, builtin list, builtin next
# exercises: gen_close
# since: 3.9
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

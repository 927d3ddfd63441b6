# Another exception raised while closing comes out of close.
# level: language
# needs:
# exercises: gen_close
# since:
def g():
    try:
        yield
    finally:
        raise KeyError
it = g()
next(it)
try:
    it.close()
except KeyError as e:
    print(type(e.__context__) is GeneratorExit)

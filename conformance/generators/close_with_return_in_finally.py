# A generator may return while it is being closed.
# level: language
# needs:
# exercises: gen_close
# since:
def g():
    try:
        yield
    except GeneratorExit:
        print("cleanup")
        return
it = g()
next(it)
print(it.close(), list(it))

# `close` returns what the generator returns on GeneratorExit.
# level: language
# needs:
# exercises: gen_close
# since:
def g():
    try:
        yield
    except GeneratorExit:
        return "bye"
running = g()
next(running)
print(running.close(), running.close())

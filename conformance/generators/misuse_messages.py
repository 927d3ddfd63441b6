# Each misuse of a generator has its message.
# level: detail
# needs: functions, del, exceptions, generators, builtin RuntimeError, builtin TypeError, builtin ValueError, builtin next
# exercises: gen_send_ex2
# since: 3.9
def g():
    try:
        next(it)
    except ValueError as e:
        print(e)
    try:
        yield
    finally:
        yield
it = g()
try:
    it.send(1)
except TypeError as e:
    print(e)
next(it)
try:
    it.close()
except RuntimeError as e:
    print(e)
try:
    it.__name__ = None
except TypeError as e:
    print(e)
try:
    del it.__qualname__
except TypeError as e:
    print(e)

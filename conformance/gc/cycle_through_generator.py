# A suspended generator in a cycle is closed.
# level: language
# needs: functions, del, exceptions, generators, import gc, builtin next
# exercises: gen_traverse
# since: 3.9
import gc


def g():
    try:
        me = yield
        yield
    finally:
        print("closed")


it = g()
next(it)
it.send(it)
del it
gc.collect()
print("after")

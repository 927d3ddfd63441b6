# A suspended generator in a cycle is closed.
# level: language
# needs:
# exercises: gen_traverse
# since:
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

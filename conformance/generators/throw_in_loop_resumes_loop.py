# A generator that handles a throw inside a loop goes on with that loop.
# level: language
# needs:
# exercises: _gen_throw
# since:
def g():
    for n in range(3):
        try:
            yield n
        except KeyError:
            print("skipped", n)
it = g()
print(next(it), it.throw(KeyError), next(it))

# A generator that handles a throw inside a loop goes on with that loop.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin next, builtin range
# exercises: _gen_throw
# since: 3.9
def g():
    for n in range(3):
        try:
            yield n
        except KeyError:
            print("skipped", n)
it = g()
print(next(it), it.throw(KeyError), next(it))

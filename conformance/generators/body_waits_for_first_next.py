# Calling a generator function runs none of its body.
# level: language
# needs: functions, generators, builtin next
# exercises: RETURN_GENERATOR
# since: 3.9
def g():
    print("started")
    yield 1
it = g()
print("made")
print(next(it))

# Calling a generator function runs none of its body.
# level: language
# needs:
# exercises: RETURN_GENERATOR
# since:
def g():
    print("started")
    yield 1
it = g()
print("made")
print(next(it))

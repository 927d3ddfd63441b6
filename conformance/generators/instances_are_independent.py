# Two generators of one function keep separate state.
# level: language
# needs: functions, generators, builtin next
# exercises: make_gen
# since: 3.9
def g(n):
    while True:
        n += 1
        yield n
a, b = g(0), g(10)
print(next(a), next(b), next(a))

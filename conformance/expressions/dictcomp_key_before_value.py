# A dict comprehension evaluates the key before the value.
# level: language
# needs: functions, comprehensions
# exercises: MAP_ADD
# since: 3.9
def f(v):
    print(v)
    return v
print({f("k"): f("v") for _ in [0]})

# A dict comprehension evaluates the key before the value.
# level: language
# needs:
# exercises: MAP_ADD
# since:
def f(v):
    print(v)
    return v
print({f("k"): f("v") for _ in [0]})

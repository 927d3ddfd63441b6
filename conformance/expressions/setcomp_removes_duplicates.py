# A set comprehension keeps one of equal elements and refuses unhashable ones.
# level: language
# needs: exceptions, comprehensions, sets, builtin TypeError, builtin range
# exercises: SET_ADD
# since: 3.9
print({n % 2 for n in range(5)} == {0, 1})
try:
    {[n] for n in range(1)}
except TypeError:
    print("TypeError")

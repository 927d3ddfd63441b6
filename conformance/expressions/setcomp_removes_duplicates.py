# A set comprehension keeps one of equal elements and refuses unhashable ones.
# level: language
# needs:
# exercises: SET_ADD
# since:
print({n % 2 for n in range(5)} == {0, 1})
try:
    {[n] for n in range(1)}
except TypeError:
    print("TypeError")

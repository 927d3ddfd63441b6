# list() takes one optional iterable, by position.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin list, builtin range
# exercises: list___init___impl
# since: 3.9
print(list(), list("ab"), list({1: 2}), list(range(2)))
try:
    list(1)
except TypeError:
    print("TypeError")
try:
    list(iterable=[])
except TypeError:
    print("TypeError")
try:
    list([], [])
except TypeError:
    print("TypeError")

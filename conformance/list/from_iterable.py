# list() takes one optional iterable, by position.
# level: language
# needs:
# exercises: list___init___impl
# since:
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

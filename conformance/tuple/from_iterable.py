# tuple() takes one optional iterable, by position.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin tuple
# exercises: tuple_new_impl
# since: 3.9
print(tuple(), tuple("ab"), tuple([1]), tuple({1: 2}))
try:
    tuple(1)
except TypeError:
    print("TypeError")
try:
    tuple(iterable=())
except TypeError:
    print("TypeError")

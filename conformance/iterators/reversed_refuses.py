# Sets, iterators and classes with __reversed__ = None cannot be reversed.
# level: language
# needs: classes, inheritance, exceptions, sets, builtin TypeError, builtin iter, builtin list, builtin reversed
# exercises: reversed_new_impl
# since: 3.9
class L(list):
    __reversed__ = None
for x in {1}, iter([]), L():
    try:
        reversed(x)
    except TypeError:
        print("TypeError")

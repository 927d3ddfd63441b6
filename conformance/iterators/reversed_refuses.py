# Sets, iterators and classes with __reversed__ = None cannot be reversed.
# level: language
# needs:
# exercises: reversed_new_impl
# since:
class L(list):
    __reversed__ = None
for x in {1}, iter([]), L():
    try:
        reversed(x)
    except TypeError:
        print("TypeError")

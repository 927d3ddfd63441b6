# A special method set to None has a message for its protocol.
# level: detail
# needs: classes, exceptions, builtin TypeError, builtin bool, builtin hash, builtin iter, builtin len, builtin reversed
# exercises: slot_nb_bool
# since: 3.14
class C:
    __bool__ = __iter__ = __contains__ = __hash__ = __reversed__ = __len__ = __call__ = None
c = C()
try:
    bool(c)
except TypeError as e:
    print(e)
try:
    iter(c)
except TypeError as e:
    print(e)
try:
    1 in c
except TypeError as e:
    print(e)
try:
    hash(c)
except TypeError as e:
    print(e)
try:
    reversed(c)
except TypeError as e:
    print(e)
try:
    len(c)
except TypeError as e:
    print(e)
try:
    c()
except TypeError as e:
    print(e)

# A special method that returns the wrong type is named in the message.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, builtin TypeError, builtin bool, builtin bytes, builtin float, builtin format, builtin hash, builtin hex, builtin int, builtin iter, builtin len, builtin repr, builtin str
# exercises: slot_tp_hash
# since: 3.9
class C:
    def wrong(self, *a):
        return []
    __bool__ = __hash__ = __len__ = __repr__ = __str__ = __bytes__ = __format__ = __index__ = __int__ = __float__ = __iter__ = wrong
for f in bool, hash, len, repr, str, bytes, format, hex, int, float, iter:
    try:
        f(C())
    except TypeError as e:
        print(e)

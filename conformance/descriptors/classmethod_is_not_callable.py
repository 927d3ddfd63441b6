# A classmethod object cannot be called directly.
# level: language
# needs: exceptions, builtin TypeError, builtin classmethod, builtin len
# exercises: PyClassMethod_Type
# since: 3.9
try:
    classmethod(len)([])
except TypeError:
    print("TypeError")

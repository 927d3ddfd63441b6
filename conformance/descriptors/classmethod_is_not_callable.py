# A classmethod object cannot be called directly.
# level: language
# needs:
# exercises: PyClassMethod_Type
# since:
try:
    classmethod(len)([])
except TypeError:
    print("TypeError")

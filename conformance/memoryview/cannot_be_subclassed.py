# memoryview cannot be a base class.
# level: language
# needs: exceptions, builtin TypeError, builtin memoryview, builtin type
# exercises: memoryview_impl
# since: 3.9
try:
    type("V", (memoryview,), {})
except TypeError:
    print("TypeError")

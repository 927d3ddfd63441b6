# memoryview cannot be a base class.
# level: language
# needs:
# exercises: memoryview_impl
# since:
try:
    type("V", (memoryview,), {})
except TypeError:
    print("TypeError")

# Text and lists have no buffer.
# level: language
# needs: keyword-arguments, exceptions, bytes, builtin TypeError, builtin len, builtin memoryview
# exercises: PyMemoryView_FromObject
# since: 3.9
print(len(memoryview(object=b"ab")))
try:
    memoryview("a")
except TypeError:
    print("TypeError")
try:
    memoryview([1])
except TypeError:
    print("TypeError")

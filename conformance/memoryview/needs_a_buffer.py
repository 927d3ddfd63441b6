# Text and lists have no buffer.
# level: language
# needs:
# exercises: PyMemoryView_FromObject
# since:
print(len(memoryview(object=b"ab")))
try:
    memoryview("a")
except TypeError:
    print("TypeError")
try:
    memoryview([1])
except TypeError:
    print("TypeError")

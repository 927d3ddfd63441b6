# Numbers, iterators and plain objects have no length.
# level: language
# needs:
# exercises: PyObject_Size
# since:
for x in 1, iter([]), object():
    try:
        len(x)
    except TypeError:
        print("TypeError")

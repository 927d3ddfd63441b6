# Numbers, iterators and plain objects have no length.
# level: language
# needs: exceptions, builtin TypeError, builtin iter, builtin len, builtin object
# exercises: PyObject_Size
# since: 3.9
for x in 1, iter([]), object():
    try:
        len(x)
    except TypeError:
        print("TypeError")

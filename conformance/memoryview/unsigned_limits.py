# Each unsigned format refuses both neighbours of its range.
# level: detail
# needs: exceptions, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: pack_single
# since: 3.9
for code in "HILQN":
    m = memoryview(bytearray(8)).cast(code)
    top = 256**m.itemsize
    m[0] = top - 1
    try:
        m[0] = top
    except ValueError as e:
        print(e)
    try:
        m[0] = -1
    except ValueError as e:
        print(e)

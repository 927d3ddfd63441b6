# Failed indexing names the dimension.
# level: detail
# needs: exceptions, slices, builtin IndexError, builtin NotImplementedError, builtin TypeError, builtin bytearray, builtin list, builtin memoryview
# exercises: lookup_dimension
# since: 3.14
m = memoryview(bytearray(4)).cast("B", [2, 2])
try:
    m[0, 2]
except IndexError as e:
    print(e)
try:
    m[0]
except NotImplementedError as e:
    print(e)
try:
    m[0, 0, 0]
except TypeError as e:
    print(e)
try:
    m[:, :]
except NotImplementedError as e:
    print(e)
try:
    m[0, :]
except TypeError as e:
    print(e)
try:
    m[...]
except TypeError as e:
    print(e)
try:
    list(m)
except NotImplementedError as e:
    print(e)
try:
    m.index(0)
except NotImplementedError as e:
    print(e)

# Failed assignment names the format or the missing feature.
# level: detail
# needs: exceptions, bytes, slices, builtin NotImplementedError, builtin TypeError, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: memory_ass_sub
# since: 3.9
m = memoryview(bytearray(4))
g = m.cast("B", [2, 2])
try:
    m[0] = 256
except ValueError as e:
    print(e)
try:
    m[0] = ""
except TypeError as e:
    print(e)
try:
    m[:] = b""
except ValueError as e:
    print(e)
try:
    m["a"] = 0
except TypeError as e:
    print(e)
try:
    m[:,] = b""
except NotImplementedError as e:
    print(e)
try:
    g[0] = 0
except NotImplementedError as e:
    print(e)
try:
    g[:] = g
except NotImplementedError as e:
    print(e)
try:
    g[(0,)] = 0
except NotImplementedError as e:
    print(e)

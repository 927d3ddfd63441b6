# A released view refuses every use.
# level: language
# needs: exceptions, bytes, builtin ValueError, builtin len, builtin memoryview
# exercises: CHECK_RELEASED
# since: 3.9
m = memoryview(b"a")
m.release()
m.release()
try:
    len(m)
except ValueError:
    print("ValueError")
try:
    m[0]
except ValueError:
    print("ValueError")
try:
    m.tobytes()
except ValueError:
    print("ValueError")
try:
    m.format
except ValueError:
    print("ValueError")
try:
    memoryview(m)
except ValueError:
    print("ValueError")

# A slice holds any objects, unconverted and read-only.
# level: language
# needs: exceptions, floats, builtin AttributeError, builtin slice
# exercises: PySlice_New
# since: 3.9
s = slice("a", [], 1.5)
print(s.start, s.stop, s.step)
try:
    s.start = 0
except AttributeError:
    print("AttributeError")

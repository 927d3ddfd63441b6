# A slice holds any objects, unconverted and read-only.
# level: language
# needs:
# exercises: PySlice_New
# since:
s = slice("a", [], 1.5)
print(s.start, s.stop, s.step)
try:
    s.start = 0
except AttributeError:
    print("AttributeError")

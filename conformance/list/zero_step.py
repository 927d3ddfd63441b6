# A step of zero is refused for reading, writing and deleting.
# level: language
# needs: del, exceptions, slices, builtin ValueError
# exercises: PySlice_Unpack
# since: 3.9
a = [1]
try:
    a[::0]
except ValueError:
    print("ValueError")
try:
    a[::0] = []
except ValueError:
    print("ValueError")
try:
    del a[::0]
except ValueError:
    print("ValueError")

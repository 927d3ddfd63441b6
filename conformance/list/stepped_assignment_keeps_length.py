# A stepped slice takes exactly as many items as it has.
# level: language
# needs: exceptions, slices, builtin ValueError
# exercises: list_ass_subscript
# since: 3.9
a = [0, 1, 2]
try:
    a[::2] = [1]
except ValueError:
    print("ValueError")
try:
    a[::-1] = []
except ValueError:
    print("ValueError")
try:
    a[0:0:2] = [1]
except ValueError:
    print("ValueError")
a[::1] = []
print(a)

# mapping is a live, read-only proxy of the dict.
# level: language
# needs: exceptions, builtin TypeError
# exercises: dictview_mapping
# since: 3.10
d = {}
m = d.values().mapping
d[1] = 2
print(m[1])
try:
    m[1] = 3
except TypeError:
    print("TypeError")

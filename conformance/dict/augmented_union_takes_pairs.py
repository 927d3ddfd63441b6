# |= updates in place from anything that update takes.
# level: language
# needs: exceptions, builtin TypeError
# exercises: dict_ior
# since: 3.9
a = b = {}
a |= [(1, 2)]
a |= {3: 4}
print(b)
try:
    a |= 5
except TypeError:
    print("TypeError")

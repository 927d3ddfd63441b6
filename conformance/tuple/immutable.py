# Items cannot be replaced, but can change themselves.
# level: language
# needs: del, exceptions, builtin TypeError
# exercises: tuple_subscript
# since: 3.9
t = ([],)
t[0].append(1)
print(t)
try:
    t[0] = 1
except TypeError:
    print("TypeError")
try:
    del t[0]
except TypeError:
    print("TypeError")

# + joins two lists into a new one, and takes nothing else.
# level: language
# needs: exceptions, builtin TypeError
# exercises: list_concat
# since: 3.9
a = [1]
print(a + [2], a + [] is a)
try:
    a + (2,)
except TypeError:
    print("TypeError")

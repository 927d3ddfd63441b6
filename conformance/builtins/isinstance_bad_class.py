# isinstance refuses a non-class, unless an earlier class matches.
# level: detail
# needs: exceptions, builtin TypeError, builtin int, builtin isinstance, builtin str
# exercises: object_isinstance
# since: 3.9
try:
    isinstance(1, 1)
except TypeError:
    print("TypeError")
try:
    isinstance(1, [int])
except TypeError:
    print("TypeError")
print(isinstance(1, (int, "bad")))
try:
    isinstance(1, (str, "bad"))
except TypeError:
    print("TypeError")

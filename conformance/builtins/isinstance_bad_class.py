# isinstance refuses a non-class, unless an earlier class matches.
# level: language
# needs:
# exercises: object_isinstance
# since:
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

# The base can be named, and the value cannot.
# level: language
# needs:
# exercises: long_new_impl
# since:
print(int("17", base=8))
try:
    int(x="17")
except TypeError:
    print("TypeError")

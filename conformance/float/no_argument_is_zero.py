# float() is zero, and takes no keyword.
# level: language
# needs:
# exercises: float_new_impl
# since:
print(float())
try:
    float(x=1)
except TypeError:
    print("TypeError")

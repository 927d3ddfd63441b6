# `int << b` is a TypeError when b is of type float.
# level: language
# needs:
# exercises: PyNumber_Lshift
# since:
a = 5
for b in [2.5]:
    try:
        print(a << b)
    except TypeError:
        print("TypeError")

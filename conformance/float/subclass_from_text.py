# A subclass is parsed as float is, and its arithmetic gives plain floats.
# level: language
# needs: classes, inheritance, builtin float, builtin type
# exercises: float_subtype_new
# since: 3.9
class MyFloat(float):
    pass


x = MyFloat("2.5")
print(x, type(x) is MyFloat, type(+x) is float, type(float(x)) is float)

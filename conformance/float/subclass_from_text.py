# A subclass is parsed as float is, and its arithmetic gives plain floats.
# level: language
# needs:
# exercises: float_subtype_new
# since:
class MyFloat(float):
    pass


x = MyFloat("2.5")
print(x, type(x) is MyFloat, type(+x) is float, type(x.real) is float, type(float(x)) is float)

# __getnewargs__ holds plain floats.
# level: detail
# needs: classes, inheritance, complex, builtin float, builtin type
# exercises: float___getnewargs___impl
# since: 3.9
class MyFloat(float):
    pass


print(type(MyFloat(1).__getnewargs__()[0]), (1 - 2j).__getnewargs__())

# A subclass converts and computes to plain complex numbers.
# level: language
# needs: classes, inheritance, builtin complex, builtin type
# exercises: complex___complex___impl
# since: 3.11
class MyComplex(complex):
    pass


z = MyComplex("1+2j")
print(
    type(z) is MyComplex,
    type(+z) is complex,
    type(complex(z)) is complex,
    type(z.__complex__()) is complex,
)

# Bases and keywords are evaluated in order before the body.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin object, builtin type
# exercises: codegen_class
# since: 3.9
def v(tag, x):
    print(tag)
    return x
class C(v("base", object), metaclass=v("keyword", type)):
    print("body")

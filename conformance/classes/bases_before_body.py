# Bases and keywords are evaluated in order before the body.
# level: language
# needs:
# exercises: codegen_class
# since:
def v(tag, x):
    print(tag)
    return x
class C(v("base", object), metaclass=v("keyword", type)):
    print("body")

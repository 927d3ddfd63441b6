# A class body cannot read an enclosing variable that is not yet bound.
# level: language
# needs:
# exercises: LOAD_FROM_DICT_OR_DEREF
# since:
def f():
    class C:
        try:
            x
        except NameError:
            print("NameError")
    x = 1
f()

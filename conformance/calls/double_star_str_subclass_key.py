# A str subclass works as a keyword's name.
# level: language
# needs:
# exercises: initialize_locals
# since:
class S(str):
    pass
def f(a):
    print(a)
f(**{S("a"): 1})

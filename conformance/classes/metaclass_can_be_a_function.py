# Any callable can be the metaclass, and then bases are not checked.
# level: language
# needs:
# exercises: builtin___build_class__
# since:
def meta(name, bases, ns, **k):
    return name, bases, ns["x"], k
class C(1, 2, metaclass=meta, flag=3):
    x = 4
print(C)

# A class body runs at once, like any block.
# level: language
# needs:
# exercises: builtin___build_class__
# since:
class C:
    print("body")
    for i in range(2):
        last = i
print(C.i, C.last)
C()

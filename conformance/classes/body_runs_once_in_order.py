# A class body runs at once, like any block.
# level: language
# needs: classes, builtin range
# exercises: builtin___build_class__
# since: 3.9
class C:
    print("body")
    for i in range(2):
        last = i
print(C.i, C.last)
C()

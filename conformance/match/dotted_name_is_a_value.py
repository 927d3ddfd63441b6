# A dotted name is looked up each time and compared.
# level: language
# needs: classes, match
# exercises: value_pattern
# since: 3.10
class K:
    class N:
        v = 1
for K.N.v in 1, 2:
    match 2:
        case K.N.v:
            print("equal")
        case _:
            print("differs")

# `set &= set` changes the left operand in place.
# level: language
# needs: sets, builtin set
# exercises: PyNumber_InPlaceAnd
# since: 3.9
for b in [{1}, set()]:
    for a in [{1}, set()]:
        alias = a
        a &= b
        print(a, alias)

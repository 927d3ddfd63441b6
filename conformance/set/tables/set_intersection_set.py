# `set & set` keeps the common members.
# level: language
# needs: sets, builtin set
# exercises: PyNumber_And
# since: 3.9
for b in [{1}, set()]:
    for a in [{1}, set()]:
        print(a & b)

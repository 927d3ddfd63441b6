# `set & set` keeps the common members.
# level: language
# needs:
# exercises: PyNumber_And
# since:
for b in [{1}, set()]:
    for a in [{1}, set()]:
        print(a & b)

# Every target of a chained assignment gets the same object.
# level: language
# needs:
# exercises: COPY
# since: 3.9
a = b = []
a.append(1)
print(b, a is b)

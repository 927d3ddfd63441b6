# insert counts from either end, and clips.
# level: language
# needs:
# exercises: ins1
# since: 3.9
a = [1, 2]
a.insert(-1, "a")
a.insert(-9, "b")
a.insert(9, "c")
a.insert(1, "d")
print(a)

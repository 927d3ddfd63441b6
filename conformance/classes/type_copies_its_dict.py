# The dict given to type is copied.
# level: language
# needs:
# exercises: type_new_init
# since:
d = {"x": 1}
C = type("C", (), d)
d["x"] = 2
C.y = 3
print(C.x, d)

# The dict given to type is copied.
# level: language
# needs: builtin type
# exercises: type_new_init
# since: 3.9
d = {"x": 1}
C = type("C", (), d)
d["x"] = 2
C.y = 3
print(C.x, d)

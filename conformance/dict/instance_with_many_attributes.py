# Attributes keep their order past the number that a class can share.
# level: detail
# needs: del, classes, comprehensions, f-strings, builtin hasattr, builtin list, builtin range, builtin reversed, builtin setattr, builtin vars
# exercises: insert_split_key
# since: 3.9
class C: pass
for count in (3, 40, 12, 40):
    x = C()
    for n in reversed(range(count)):
        setattr(x, f"a{n}", n)
    del x.a1
    print(x.a2, hasattr(x, "a1"), list(vars(x).values()) == [n for n in reversed(range(count)) if n != 1])

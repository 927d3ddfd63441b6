# Prefixes combine in either order and case.
# level: language
# needs: bytes, f-strings
# exercises: tok_get_normal_mode
# since: 3.9
print(u"a", U"a", Br"a", rB"a", Rf"{1}", fR"{2}", F"{3}")

# A class's docstring can carry a text signature.
# level: detail
# needs: classes, builtin list, builtin repr
# exercises: type_get_text_signature
# since: 3.9
class C:
    "C(a, b)\n--\n\nText."
class D:
    "Other(a)\n--\n\n"
print(C.__text_signature__, D.__text_signature__, repr(C.__doc__), list.__text_signature__)

# A class's docstring can carry a text signature.
# level: detail
# needs:
# exercises: type_get_text_signature
# since:
class C:
    "C(a, b)\n--\n\nText."
class D:
    "Other(a)\n--\n\n"
print(C.__text_signature__, D.__text_signature__, repr(C.__doc__), list.__text_signature__)

# A class's docstring must be encodable at creation but not later.
# level: detail
# needs: exceptions, builtin UnicodeEncodeError, builtin ascii, builtin type
# exercises: type_new_set_doc
# since: 3.9
try:
    type("C", (), {"__doc__": "\ud800"})
except UnicodeEncodeError as e:
    print(e)
C = type("C", (), {"__doc__": "a\0b"})
print(ascii(C.__doc__))
C.__doc__ = "\ud800"
print(ascii(C.__doc__))

# A key of digits is an int, and any other is unquoted text.
# level: language
# needs:
# exercises: _FieldNameIterator_item
# since: 3.9
print(
    "{0[1]} {0[-1]} {0[a]} {0['a']}".format({1: "int", "-1": "minus", "a": "bare", "'a'": "quoted"})
)

# A dict's character keys become code points, and its values are kept.
# level: language
# needs: floats, builtin str
# exercises: unicode_maketrans_from_dict
# since: 3.9
print(str.maketrans({"a": "xx", 98: None, "c": 1.5}))

# Keywords are applied after the positional source.
# level: language
# needs:
# exercises: dict_update_common
# since:
print(dict({"a": 1, "b": 2}, c=3, a=4))

# Keywords are applied after the positional source.
# level: language
# needs: keyword-arguments, builtin dict
# exercises: dict_update_common
# since: 3.9
print(dict({"a": 1, "b": 2}, c=3, a=4))

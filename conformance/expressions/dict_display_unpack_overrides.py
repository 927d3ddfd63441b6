# Later entries of a display override those from **.
# level: language
# needs: display-unpacking
# exercises: DICT_UPDATE
# since: 3.9
print({"a": 0, **{"a": 1, "b": 1}, "b": 2, **{3: 3}})

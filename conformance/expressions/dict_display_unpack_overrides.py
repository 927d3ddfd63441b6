# Later entries of a display override those from **.
# level: language
# needs:
# exercises: DICT_UPDATE
# since:
print({"a": 0, **{"a": 1, "b": 1}, "b": 2, **{3: 3}})

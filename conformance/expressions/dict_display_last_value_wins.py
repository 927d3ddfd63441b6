# A repeated key keeps its first place and its last value.
# level: language
# needs:
# exercises: BUILD_MAP
# since: 3.9
print({"a": 1, "b": 2, "a": 3})

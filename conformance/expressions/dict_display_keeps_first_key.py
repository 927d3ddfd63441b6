# Of equal keys in a display, the first key object stays.
# level: language
# needs:
# exercises: BUILD_MAP
# since:
print({1: "a", 1.0: "b", True: "c"}, {1.0, 1})

# Of equal keys in a display, the first key object stays.
# level: language
# needs: floats, sets
# exercises: BUILD_MAP
# since: 3.9
print({1: "a", 1.0: "b", True: "c"}, {1.0, 1})

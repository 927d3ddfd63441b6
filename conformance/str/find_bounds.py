# The bounds of a search are those of a slice, but nothing is found beyond the end.
# level: language
# needs: call-unpacking, comprehensions, big-ints
# exercises: any_find_slice
# since: 3.9
for bounds in (), (1,), (3,), (4,), (-99,), (2, 1), (None, -1), (1, 10**30), (-(10**30), 0):
    print(bounds, [("aba".find(s, *bounds), "aba".rfind(s, *bounds), "aba".count(s, *bounds)) for s in ("", "a")])
    print("aba".startswith("", *bounds), "aba".endswith("a", *bounds))

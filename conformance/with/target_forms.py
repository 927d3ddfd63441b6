# A target can unpack, or be an attribute or an item.
# level: language
# needs: functions, variadic-parameters, starred-assignment, classes, with
# exercises: with_item
# since: 3.9
class M:
    def __enter__(self):
        return 1, 2, 3
    def __exit__(self, *a):
        pass
d = {}
with M() as (a, *b), M() as M.x, M() as d["k"]:
    print(a, b, M.x, d)

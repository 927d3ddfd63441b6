# isdisjoint takes any iterable, or the view itself.
# level: language
# needs: sets
# exercises: dictviews_isdisjoint
# since: 3.9
keys = {1: 0}.keys()
empty = {}.items()
print(
    keys.isdisjoint([2]), keys.isdisjoint({0, 1, 2}), keys.isdisjoint(keys), empty.isdisjoint(empty)
)

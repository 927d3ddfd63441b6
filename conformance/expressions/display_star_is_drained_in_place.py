# A starred item is drained before the next item is evaluated.
# level: language
# needs:
# exercises: starunpack_helper
# since:
xs = [1, 2]
print([*xs, xs.pop(), *xs])

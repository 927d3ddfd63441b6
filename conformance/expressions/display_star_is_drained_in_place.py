# A starred item is drained before the next item is evaluated.
# level: language
# needs: display-unpacking
# exercises: starunpack_helper
# since: 3.9
xs = [1, 2]
print([*xs, xs.pop(), *xs])

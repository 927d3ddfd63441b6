# Failed uses of slice have their own messages.
# level: detail
# needs: exceptions, builtin TypeError, builtin ValueError, builtin slice
# exercises: slice_indices
# since: 3.9
try:
    slice()
except TypeError as e:
    print(e)
try:
    slice(1).indices(-1)
except ValueError as e:
    print(e)
try:
    slice("a").indices(1)
except TypeError as e:
    print(e)
try:
    slice(0, 0, 0).indices(1)
except ValueError as e:
    print(e)

# Sequences have a count, and a dict has a terminator.
# level: detail
# needs: sets, import marshal
# exercises: w_complex_object
# since: 3.9
import marshal

print(
    marshal.dumps([None], 2),
    marshal.dumps((True,), 2),
    marshal.dumps({False: ...}, 2),
    marshal.dumps({None}, 2),
)

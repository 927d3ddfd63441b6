# Sequences have a count, and a dict has a terminator.
# level: detail
# needs:
# exercises: w_complex_object
# since:
import marshal

print(
    marshal.dumps([None], 2),
    marshal.dumps((True,), 2),
    marshal.dumps({False: ...}, 2),
    marshal.dumps({None}, 2),
)

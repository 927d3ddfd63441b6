# The singletons come back as themselves.
# level: language
# needs:
# exercises: w_object
# since:
import marshal

for x in None, True, False, ..., StopIteration:
    print(marshal.loads(marshal.dumps(x)) is x)
